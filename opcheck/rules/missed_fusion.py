from collections.abc import Iterator

from opcheck.analysis import Analysis
from opcheck.analysis.flow import Build, Flow, Step
from opcheck.analysis.inspection.spelled_out import spelled_hard_swishes
from opcheck.analysis.patterns import MATCHERS, Wiring
from opcheck.matrix import entry_for
from opcheck.rules.rule import Remark, Rule

# For each pattern: its name in a sentence, the operator that is all of it, and how to get that.
_WHOLE = {
    "gelu": ("GELU", "Gelu", "Use nn.GELU, and export at opset 20 or later."),
    "hard-swish": ("hard-swish", "HardSwish", "Use nn.Hardswish, and export at opset 14 or later."),
    "layer-norm": ("LayerNorm", "LayerNormalization", "Use nn.LayerNorm, and export at opset 17 or later."),
}
_CONVOLUTIONS = ("Conv", "Convolution", "ConvolutionDepthWise", "Deconvolution", "InnerProduct")


def _inspect(analysis: Analysis) -> Iterator[Remark]:
    build = analysis.build
    for flow in analysis.flows:
        ops = {step.node.op for step in flow.steps}
        if ops & {"BatchNormalization", "BatchNorm"}:
            yield from _batch_norms(flow, build)
        if build.model.format != "onnx":
            yield from _hard_swishes(flow, build)
        elif patterns := [name for name in _WHOLE if ops & MATCHERS[name][0]]:
            yield from _spelled_out(patterns, flow, build)


def _batch_norms(flow: Flow, build: Build) -> Iterator[Remark]:
    is_ncnn = build.model.format == "ncnn"  # which folds nothing when it loads
    is_known = is_ncnn or "conv-batchnorm" in build.target.matrix.patterns
    for step in flow.steps:
        if step.node.op in ("BatchNormalization", "BatchNorm") and (is_known or step.placement == "fallback"):
            maker = build.makers.get(step.node.reads[0]) if step.node.reads else None
            if maker and maker.op in _CONVOLUTIONS and not maker.attrs.get("batchnorm"):
                yield Remark(
                    "batchnorm",
                    step.node.op,
                    step.keys,
                    f"It is not folded into the {maker.op} before it, so it costs a pass over the data.",
                    "Run ncnnoptimize on the model."
                    if is_ncnn
                    else "Export in evaluation mode, and let nothing else read the convolution's result.",
                )


def _spelled_out(patterns: list[str], flow: Flow, build: Build) -> Iterator[Remark]:
    """Where the matrix does not model a pattern, only a part that leaves the target proves the loss."""
    wiring = Wiring(flow, build)
    for name in patterns:
        (anchors, matcher), (noun, whole, fix) = MATCHERS[name], _WHOLE[name]
        if not _runs(whole, build):
            continue
        for anchor in (step for step in flow.steps if step.node.op in anchors and step.node.writes):
            match = matcher(anchor, wiring)
            if match and (name in build.target.matrix.patterns or _any_off(match.members)):
                yield _remark(name, noun, whole, match.members, fix, build)


def _hard_swishes(flow: Flow, build: Build) -> Iterator[Remark]:
    """TFLite's and ncnn's runtimes fuse nothing, so there the whole operator is always better."""
    whole = "HardSwish" if build.model.format == "ncnn" else "HARD_SWISH"
    for members in spelled_hard_swishes(flow, build) if _runs(whole, build) else ():
        fix = "Use the framework's own hard-swish, and convert again."
        yield _remark("hard-swish", "hard-swish", whole, members, fix, build)


def _runs(op: str, build: Build) -> bool:
    return entry_for(build.target, op, build.dtype).placement == "native"


def _any_off(members: list[Step]) -> bool:
    return any(member.placement in ("fallback", "unsupported") for member in members)


def _remark(name: str, noun: str, whole: str, members: list[Step], fix: str, build: Build) -> Remark:
    return Remark(
        name,
        whole,
        [key for member in members for key in member.keys],
        f"This {noun} is spelled out in {len(members)} nodes that stay apart, "
        f"though the {build.target.device} has it as one operator.",
        fix,
    )


RULE = Rule(
    "missed-fusion",
    "A BatchNorm is not folded, or an operator that the target has whole is spelled out.",
    inspect=_inspect,
)
