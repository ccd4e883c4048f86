"""Join DequantizeLinear, an operator and QuantizeLinear into one unit, which works on integers.

A unit is formed where the matrix folds `qdq-units` and has an entry `qdq::OPERATOR`, which judges it. Its
operands are the integer tensors. An operator that forms none is judged as a float operator, and the
conversions around it by their own entries. The rules are those by which ONNX Runtime groups nodes.
"""

import math
from collections import defaultdict
from dataclasses import replace

from opcheck.analysis.flow import Build, Flow, Step
from opcheck.analysis.fuse import fuse
from opcheck.graph import Node, Tensor

_QUANTISE, _DEQUANTISE = "QuantizeLinear", "DequantizeLinear"
# The positions of float constants that a unit takes as they are, or that the runtime quantises itself.
_MAY_BE_FLOAT = {
    **dict.fromkeys(("Clip", "Conv", "ConvTranspose", "Gemm", "Resize"), (1, 2)),
    "BatchNormalization": (3, 4),
    "Pad": (2,),
    "Upsample": (1,),
}
_WEIGHTED = ("Conv", "ConvTranspose", "Einsum", "Gemm", "MatMul", "Normalization")  # ends of names
BIASED = {"Conv", "ConvTranspose", "Gemm", "InstanceNormalization", "LayerNormalization"}
_CARRIERS = {"MaxPool", "Reshape", "Slice", "Squeeze", "Transpose", "Unsqueeze"}
_KEEP_SCALE = (_CARRIERS - {"Slice"}) | {
    "Expand",
    "Flatten",
    "Gather",
    "GatherElements",
    "Resize",
    "Tile",
    "TopK",
}


def form_units(flow: Flow, build: Build) -> None:
    if "qdq-units" not in build.target.matrix.folds or not any(s.node.op == _DEQUANTISE for s in flow.steps):
        return
    _Links(flow, build).fill_gaps()
    links = _Links(flow, build)
    absorbed = {member for step in flow.steps for member in links.join(step)}
    needed = {t for step in flow.steps if step not in absorbed for t in step.node.reads} | set(flow.outputs)
    flow.steps = [
        step
        for step in flow.steps
        if step not in absorbed or (step.node.op == _DEQUANTISE and step.node.writes[0] in needed)
    ]
    fuse(flow, build, "qdq")


class _Links:
    def __init__(self, flow: Flow, build: Build) -> None:
        self._flow, self._build = flow, build
        self._outputs = set(flow.outputs)
        self._dequantisers: dict[Tensor | None, Step] = {}
        self._readers: dict[Tensor, list[Step]] = defaultdict(list)
        for step in flow.steps:
            if self._converts(step, _DEQUANTISE):
                self._dequantisers[step.node.writes[0]] = step
            for tensor in step.node.reads:
                self._readers[tensor].append(step)

    def fill_gaps(self) -> None:
        """An operator that only moves values takes its quantisation from whichever side has one."""
        steps = []
        for step in self._flow.steps:
            steps.append(step)
            if _carries(step) and (source := self._dequantisers.get(step.node.input(0))):
                result = step.node.writes[0]
                if not any(reader.node.op == _QUANTISE for reader in self._readers[result]):
                    steps += (pair := _round_trip(moved := replace(result), result, source))
                    if pair:
                        step.node = replace(step.node, outputs=[moved])
                        self._dequantisers[result] = pair[1]
        backwards = []
        for step in reversed(steps):
            backwards.append(step)
            data = step.node.input(0)
            if _carries(step) and data and data not in self._dequantisers:
                sink = self._quantiser(step.node.writes[0])
                if sink and (pair := _round_trip(data, moved := replace(data, stored=False), sink)):
                    backwards += reversed(pair)
                    step.node = replace(step.node, inputs=[moved, *step.node.inputs[1:]])
                    if len(self._readers[data]) == 1:
                        self._readers[data] = pair[:1]
        self._flow.steps = backwards[::-1]

    def join(self, step: Step) -> list[Step]:
        """Make a unit of the step, if it can be one, and return the neighbours that it takes in."""
        node = step.node
        is_known = node.kind == "standard" or node.domain == "com.microsoft"
        if not is_known or f"qdq::{node.op}" not in self._build.target.matrix.operators:
            return []
        before, after = self._before(node), self._after(node)
        if not before or after is None:
            return []
        inputs = [before[t].node.reads[0] if t in before else t for t in node.inputs]
        outputs = [after[t][-1].node.writes[0] if t in after else t for t in node.outputs]
        integers = [chain[-1].node.writes[0] for chain in after.values()]
        if not _agree(node.op, [member.node.reads[0] for member in before.values()], integers):
            return []
        bias = inputs[2] if node.op in BIASED and node.input(2) in before else None
        if bias and bias.dtype not in ("int32", None):
            return []
        members = [*before.values(), *(member for chain in after.values() for member in chain)]
        step.node = replace(node, domain="qdq", inputs=inputs, outputs=outputs)
        if all(map(self._build.is_constant, step.node.reads)):  # such as tied weights, transposed
            self._build.constants.update(step.node.writes)
        step.keys = sorted({key for member in (step, *members) for key in member.keys})
        return members

    def _before(self, node: Node) -> dict[Tensor | None, Step]:
        """The dequantiser of each float input; none at all if one that needs it has none."""
        found: dict[Tensor | None, Step] = {}
        for position, tensor in enumerate(node.inputs):
            may_be_float = position in _MAY_BE_FLOAT.get(node.op, ())
            if tensor in self._dequantisers:
                found[tensor] = self._dequantisers[tensor]
            elif tensor and _is_float(tensor) and not (may_be_float and self._build.is_constant(tensor)):
                return {}
        return found

    def _after(self, node: Node) -> dict[Tensor | None, list[Step]] | None:
        """The steps that quantise each float output, or None if one stays float."""
        found: dict[Tensor | None, list[Step]] = {}
        for tensor in filter(_is_float, node.writes):
            clamp = self._only_reader(tensor)
            if quantiser := self._quantiser(tensor):
                found[tensor] = [quantiser]
            elif clamp and clamp.node.qualified_op in ("Clip", "Relu") and clamp.node.writes:
                quantiser = self._quantiser(clamp.node.writes[0])
                if not quantiser or not _is_redundant(clamp.node, quantiser.node.writes[0]):
                    return None
                found[tensor] = [clamp, quantiser]
            elif node.op != "Gemm" or not all(t in self._dequantisers for t in node.reads):
                return None  # only a Gemm may end in floats
        return found

    def _only_reader(self, tensor: Tensor) -> Step | None:
        readers = self._readers[tensor]
        return readers[0] if len(readers) == 1 and tensor not in self._outputs else None

    def _quantiser(self, tensor: Tensor) -> Step | None:
        reader = self._only_reader(tensor)
        return (
            reader
            if reader and self._converts(reader, _QUANTISE) and reader.node.input(0) is tensor
            else None
        )

    def _converts(self, step: Step, op: str) -> bool:
        node = step.node
        is_whole = bool(node.input(0) and node.input(1) and node.output(0))
        return node.op == op and is_whole and all(map(self._build.is_constant, node.reads[1:]))


def _is_float(tensor: Tensor) -> bool:
    return tensor.dtype is None or "f" in tensor.dtype


def _carries(step: Step) -> bool:
    return step.node.qualified_op in _CARRIERS and len(step.node.writes) == 1


def _round_trip(source: Tensor, result: Tensor, like: Step) -> list[Step]:
    """Steps that quantise and dequantise as `like` does. They stand for no node of the file."""
    node = like.node
    model = node.writes[0] if node.op == _QUANTISE else node.reads[0]
    if not model.quantisation or model.quantisation.scheme != "per-tensor":
        return []
    integers = Tensor(source.name, model.dtype, source.shape, quantisation=model.quantisation)
    return [
        Step(replace(node, op=op, inputs=[data, *node.inputs[1:]], outputs=[made]), [])
        for op, data, made in ((_QUANTISE, source, integers), (_DEQUANTISE, integers, result))
    ]


def _agree(op: str, inputs: list[Tensor], outputs: list[Tensor]) -> bool:
    """Activations have one type, and an operator that only moves them has one scale too."""
    activations = (inputs[:1] if op.endswith(_WEIGHTED) else inputs) + outputs
    if len({tensor.dtype for tensor in activations} - {None}) > 1:
        return False
    scales = {tensor.quantisation.scale for tensor in activations if tensor.quantisation}
    return op not in _KEEP_SCALE or len(scales - {None}) <= 1


def _is_redundant(clamp: Node, integers: Tensor) -> bool:
    """Whether the integers cannot hold any value that the Relu or Clip would change."""
    how, dtype = integers.quantisation, integers.dtype or ""
    bits = dtype.removeprefix("u").removeprefix("int")
    if not how or not how.scale or how.zero_point is None or not bits.isdigit():
        return False
    least = 0 if dtype.startswith("u") else -(1 << int(bits) - 1)
    most = least + (1 << int(bits)) - 1
    low = 0 if clamp.op == "Relu" else clamp.attrs.get("min", -math.inf)
    high = clamp.attrs.get("max", math.inf)
    return (
        isinstance(low, int | float)
        and isinstance(high, int | float)
        and low / how.scale + how.zero_point < least + 0.5
        and high / how.scale + how.zero_point >= most - 0.5
    )
