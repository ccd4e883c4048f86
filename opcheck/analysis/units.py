"""Join DequantizeLinear, an operator and QuantizeLinear into one unit, which works on integers.

A unit is formed where the matrix folds `qdq-units` and has an entry `qdq::OPERATOR`, which judges it.
"""

from collections import defaultdict
from dataclasses import replace

from opcheck.analysis.flow import Build, Flow, Step
from opcheck.graph import Tensor


def form_units(flow: Flow, build: Build) -> None:
    matrix = build.target.matrix
    if "qdq-units" not in matrix.folds:
        return
    dequantisers = {s.node.writes[0]: s for s in flow.steps if s.node.op == "DequantizeLinear"}
    readers: dict[Tensor, list[Step]] = defaultdict(list)
    for step in flow.steps:
        for tensor in step.node.reads:
            readers[tensor].append(step)
    absorbed: set[Step] = set()
    for step in flow.steps:
        node = step.node
        floats = [tensor for tensor in node.writes if _is_float(tensor)]
        before = [dequantisers[tensor] for tensor in node.reads if tensor in dequantisers]
        after = [reader for tensor in floats for reader in readers[tensor]]
        if (
            f"qdq::{node.op}" in matrix.operators
            and node.input(0) in dequantisers
            and len(after) == len(floats)
            and all(reader.node.op == "QuantizeLinear" for reader in after)
        ):
            integers = {s.node.writes[0]: s.node.reads[0] for s in before}
            integers |= {s.node.reads[0]: s.node.writes[0] for s in after}
            inputs, outputs = (
                [t and integers.get(t, t) for t in side] for side in (node.inputs, node.outputs)
            )
            step.node = replace(node, domain="qdq", inputs=inputs, outputs=outputs)
            step.keys = sorted({key for member in (step, *before, *after) for key in member.keys})
            absorbed.update(before, after)
    needed = {t for step in flow.steps if step not in absorbed for t in step.node.reads} | set(flow.outputs)
    flow.steps = [
        step
        for step in flow.steps
        if step not in absorbed or needed & dequantisers.keys() & {*step.node.writes}
    ]


def _is_float(tensor: Tensor) -> bool:
    return tensor.dtype is None or tensor.dtype.startswith("fp")
