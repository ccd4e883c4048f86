"""The parts of a quantised model that compute in float, between a dequantisation and a quantisation."""

from collections.abc import Iterator, Mapping

from opcheck.graph import Key, Model, Node, Tensor
from opcheck.matrix import Placement

_DEQUANTISE, _QUANTISE = ("DEQUANTIZE", "DequantizeLinear"), ("QUANTIZE", "QuantizeLinear")
# Quantisers leave these unwrapped, since they change no value or vanish into the quantisation.
_FREE = {"Clip", "Flatten", "Identity", "Relu", "Reshape", "Squeeze", "Transpose", "Unsqueeze"}


def float_islands(model: Model, placements: Mapping[Key, Placement]) -> Iterator[list[Node]]:
    # In ONNX's QDQ form, one float operator between the two is how an integer one is written.
    least = 2 if model.format == "onnx" else 1
    for graph in model.graphs:
        # For each float tensor that comes from a dequantisation: its maker, and the longest run up to it.
        behind: dict[Tensor, tuple[Node | None, int]] = {}
        reported: set[Node] = set()
        for node in graph.nodes:
            runs = [behind[tensor][1] for tensor in node.reads if tensor in behind]
            if node.op in _DEQUANTISE:
                if node.reads and not node.reads[0].stored:
                    behind.update(dict.fromkeys(node.writes, (None, 0)))
            elif node.op in _QUANTISE:
                if max(runs, default=0) >= least and (island := _back_from(node, behind, reported)):
                    yield island
            elif runs and placements[node.key] != "folded":
                floats = (tensor for tensor in node.writes if (tensor.dtype or "").startswith("fp"))
                behind.update(dict.fromkeys(floats, (node, max(runs) + (node.op not in _FREE))))


def _back_from(end: Node, behind: Mapping[Tensor, tuple[Node | None, int]], seen: set[Node]) -> list[Node]:
    found = [end]
    for node in found:  # it grows
        for tensor in node.reads:
            maker = behind[tensor][0] if tensor in behind else None
            if maker and maker not in seen:
                seen.add(maker)
                found.append(maker)
    return sorted(found[1:], key=lambda node: node.key)
