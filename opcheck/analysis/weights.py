"""Attach the nodes that unpack stored weights to the nodes that read those weights.

A delegate unpacks them once, so its limits see a constant. If the reader falls back, so does the unpacking.
"""

from collections.abc import Collection

from opcheck.analysis.flow import Build, Flow
from opcheck.graph import Key, Node, Tensor


def attach_weights(flow: Flow, build: Build) -> None:
    folds = {"fp16-weights", "int8-weights", "sparse-weights"}.intersection(build.target.matrix.folds)
    if not folds:
        return
    read = {tensor for step in flow.steps for tensor in step.node.reads}.difference(flow.outputs)
    unpacked_by: dict[Tensor, list[Key]] = {}
    kept = []
    for step in flow.steps:
        node = step.node
        step.keys = sorted({*step.keys, *(key for t in node.reads for key in unpacked_by.get(t, ()))})
        if _unpacks(node, folds) and build.is_constant(node.reads[0]) and node.writes[0] in read:
            unpacked_by[node.writes[0]] = step.keys
            build.constants.add(node.writes[0])
        else:
            kept.append(step)
    flow.steps = kept


def _unpacks(node: Node, folds: Collection[str]) -> bool:
    if not node.reads or not node.writes:
        return False
    if node.qualified_op == "DENSIFY":
        return "sparse-weights" in folds
    return node.qualified_op == "DEQUANTIZE" and f"{node.reads[0].dtype}-weights" in folds
