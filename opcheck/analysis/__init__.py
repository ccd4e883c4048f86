"""fold -> fuse -> place -> partition: a model and a matrix give each node's placement."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, get_args

from opcheck.analysis.flow import Build
from opcheck.analysis.fold import Folder
from opcheck.analysis.fuse import fuse
from opcheck.analysis.partition import Partition, partition
from opcheck.analysis.partition_limits import drop_partitions
from opcheck.analysis.place import GRAVITY, Cause, Placer, worst
from opcheck.analysis.units import form_units
from opcheck.graph import Key, Model, Node
from opcheck.matrix import Fold, Matrix, Placement, Target

__all__ = ["GRAVITY", "Analysis", "Cause", "Partition", "analyse", "computing_nodes", "worst"]


@dataclass
class Analysis:
    placements: dict[Key, Placement]  # of every node in the file
    causes: list[Cause]
    partitions: list[Partition]
    folded_as: dict[Key, str]
    fused_into: dict[Key, str]
    split_into: dict[Key, list[str]]


def analyse(model: Model, target: Target, dtype: str, options: Mapping[str, Any]) -> Analysis:
    analysis = _on_target(model, target, dtype, options)
    if "fallback" in analysis.placements.values() and (host := target.fallback_target(model.format, options)):
        _on_fallback_target(analysis, model, host)
    return analysis


def _on_fallback_target(analysis: Analysis, model: Model, host: Target) -> None:
    """A node that falls back stops the model, if the target behind this one refuses it."""
    defaults = {name: option.default for name, option in host.matrix.options.items()}
    there = _on_target(model, host, model.quantised or host.chip.dtypes[0], defaults)
    refused = {key: cause for cause in there.causes if cause.severity == "unsupported" for key in cause.keys}
    for position, cause in enumerate(analysis.causes):
        if cause.severity == "fallback" and (keys := [key for key in cause.keys if key in refused]):
            analysis.causes[position] = replace(
                cause, severity="unsupported", refusal=(host, refused[keys[0]])
            )
            analysis.placements.update(dict.fromkeys(keys, "unsupported"))


def _on_target(model: Model, target: Target, dtype: str, options: Mapping[str, Any]) -> Analysis:
    if model.format in target.matrix.translates:
        from opcheck.analysis.equivalents import as_onnx

        model = as_onnx(model)
    build = Build(model, target, dtype, options)
    placer = Placer(build)
    placer.place_model()
    folder = Folder(build, inputs_will_be_fixed=placer.refuses_dynamic_inputs())
    analysis = Analysis({}, placer.causes, [], {}, {}, folder.inlined)
    for flow in folder.flows():
        fuse(flow, build)
        form_units(flow, build)
        build.connect(flow)
        for step in flow.steps:
            placer.place(step)
        placer.causes += drop_partitions(flow, build)
        for step in flow.steps:
            for key in step.keys:
                placement = "native" if key in step.spared else step.placement
                analysis.placements[key] = worst([placement, analysis.placements.get(key, "folded")])
                if len(step.keys) > 1 and not (step.spared and step.placement != "native"):
                    analysis.fused_into[key] = step.node.op
                elif step.splits_into:
                    analysis.split_into.setdefault(key, step.splits_into)
        analysis.partitions += partition(flow)
    for node in model.nodes():
        if analysis.placements.setdefault(node.key, "folded") == "folded":
            analysis.folded_as[node.key] = build.folded_as.get(node.key, "unused")
    return analysis


def computing_nodes(model: Model) -> list[Node]:
    """What is left to run after every kind of folding, whatever the target."""
    folds_all = Target("", Matrix(1, "", {}, folds=[f for f in get_args(Fold) if f != "qdq-units"]))
    flows = Folder(Build(model, folds_all, "", {}), inputs_will_be_fixed=True).flows()
    return [step.node for flow in flows for step in flow.steps]
