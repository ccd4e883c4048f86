"""Qualcomm's HTP, through ONNX Runtime's QNN provider, which compiles for any chip on a PC."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from opcheck.graph import Graph, Model, Node, Tensor
from opcheck.lab.attribution import nodes_named_in
from opcheck.lab.toolchains.driver import Compilation, Driver, Layer, Setup
from opcheck.readers import read_model


class Qnn(Driver):
    toolchain = "onnxruntime-qnn"
    script = "qnn_script.py"
    together = 96

    def compile(self, model: Path, setup: Setup) -> Compilation:
        compiled = super().compile(model, setup)
        if compiled.outcome == "compiled" and any(nodes_named_in(layer.name) for layer in compiled.layers):
            read = read_model(model, None)
            routine = {node.name for node in read.graphs[0].nodes if _is_routine(node, read.graphs[0])}
            compiled.rewrites = list(fusions(read, compiled.layers))
            compiled.layers = [layer for layer in compiled.layers if layer.name not in routine]
        return compiled


def _is_routine(node: Node, graph: Graph) -> bool:
    """By default the CPU converts the model's inputs and outputs, so it does not matter if the HTP could."""
    ends = {"QuantizeLinear": graph.inputs, "DequantizeLinear": graph.outputs}.get(node.op, ())
    return any(tensor in ends and tensor.is_static for tensor in (node.reads[:1] + node.writes))


def fusions(model: Model, layers: list[Layer]) -> Iterator[tuple[list[str], list[str]]]:
    """The runtime does not say what became of a node that is gone, so it may be in any neighbour's layer.

    The nodes of an inlined function have no names, and may be those of any node that is gone.
    """
    named = {key: layer for layer in layers for key in nodes_named_in(layer.name)[:1]}
    touching: dict[Tensor, list[Node]] = defaultdict(list)
    for node in model.nodes():
        for tensor in _variables(node):
            touching[tensor].append(node)
    nameless = [""] if any(not layer.name for layer in layers) else []
    gone = {node: None for node in model.nodes() if node.key not in named}
    while gone:
        group, neighbours = [gone.popitem()[0]], set(nameless)
        for node in group:  # it grows
            for other in (other for tensor in _variables(node) for other in touching[tensor]):
                if other.key in named:
                    neighbours.add(named[other.key].name)
                elif other in gone:
                    del gone[other]
                    group.append(other)
        yield [node.name for node in group], sorted(neighbours)


def _variables(node: Node) -> list[Tensor]:
    return [tensor for tensor in node.reads + node.writes if not tensor.stored]
