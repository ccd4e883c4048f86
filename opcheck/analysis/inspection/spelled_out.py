"""A hard-swish that a converter left in pieces, in the formats that the patterns do not cover."""

from collections.abc import Iterator

from opcheck.analysis.flow import Build, Flow, Step
from opcheck.graph import Node, Tensor

_NCNN_MULTIPLY = 2
_BETWEEN = ("BinaryOp", "Clip", "DIV", "MUL", "RELU6")


def spelled_hard_swishes(flow: Flow, build: Build) -> Iterator[list[Step]]:
    """From the node that opens a gate on x, to the one that multiplies x by it."""
    steps = {step.node: step for step in flow.steps}
    for node in filter(_opens_a_gate, steps):
        x = _source(next(tensor for tensor in node.reads if not tensor.stored), build)
        chain = [node]
        while len(chain) < 5 and len(readers := build.readers.get(chain[-1].writes[0], [])) == 1:
            reader = readers[0]
            if reader.op not in _BETWEEN or not reader.writes or reader not in steps:
                break
            chain.append(reader)
            multiplies = reader.op == "MUL" or reader.attrs.get("op_type") == _NCNN_MULTIPLY
            if multiplies and any(_source(tensor, build) is x for tensor in reader.reads):
                if any(map(_clamps, chain)):
                    yield [steps[member] for member in chain]
                break


def _opens_a_gate(node: Node) -> bool:
    if not node.writes or all(tensor.stored for tensor in node.reads):
        return False
    if node.op == "ADD":
        return any(_is_three(tensor) for tensor in node.reads)
    adds_three = node.op == "BinaryOp" and not node.attrs.get("op_type") and node.attrs.get("b") == 3
    return adds_three or node.op == "HardSigmoid"


def _is_three(tensor: Tensor) -> bool:
    if not tensor.value or len(tensor.value) != 1:
        return False
    scale, zero = (q.scale or 1, q.zero_point or 0) if (q := tensor.quantisation) else (1, 0)
    return bool(abs((tensor.value[0] - zero) * scale - 3) < 0.05)


def _clamps(node: Node) -> bool:
    return "RELU6" in (node.op, node.attrs.get("fused_activation_function")) or node.op in (
        "Clip",
        "HardSigmoid",
    )


def _source(tensor: Tensor, build: Build) -> Tensor:
    """ncnn gives each reader a copy of its own."""
    maker = build.makers.get(tensor)
    return maker.reads[0] if maker and maker.op == "Split" and maker.reads else tensor
