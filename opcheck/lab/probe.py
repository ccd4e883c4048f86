"""A probe is a small model. Many go into one model, since a compiler's start costs more than they do."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path

import onnx
from onnx import helper

from opcheck.graph import Model, Tensor
from opcheck.lab.builders.onnx import OnnxNet
from opcheck.readers import onnx as onnx_reader
from opcheck.readers.onnx.tensors import NUMBERS

Recipe = Callable[[OnnxNet], str | Sequence[str]]  # adds the probe's nodes, and returns its outputs


class Probe:
    def __init__(self, recipe: Recipe, alone: bool = False) -> None:
        """`alone` is for answers that the log does not tie to a node."""
        self.recipe, self.alone = recipe, alone
        self.source = self.build("")
        self.key = sha256(self.source.SerializeToString()).hexdigest()[:16] + "!" * alone

    def build(self, prefix: str) -> onnx.ModelProto:
        net = OnnxNet(prefix=prefix)
        outputs = self.recipe(net)
        return net.model(*([outputs] if isinstance(outputs, str) else outputs))

    @cached_property
    def model(self) -> Model:
        return onnx_reader.read(self.source.SerializeToString(), Path(), {})

    @cached_property
    def elements(self) -> int:
        """A measure of the work that it is for a compiler."""
        return sum(tensor.elements or 0 for node in self.model.nodes() for tensor in node.writes) + sum(
            math.prod(stored.dims) for stored in self.source.graph.initializer
        )

    @property
    def company(self) -> tuple[object, ...]:
        """Probes can share a model only if this is equal."""
        return *sorted(self.model.opsets.items()), bool(self.model.quantised), bool(self.source.functions)

    def __str__(self) -> str:
        def operand(tensor: Tensor | None) -> str:
            value, shape = (tensor.value, tensor.shape) if tensor else (None, None)
            return str(list(value)) if value and len(value) <= 8 else "x".join(map(str, shape or "_"))

        lines = []
        for node, source in zip(self.model.nodes(), self.source.graph.node, strict=True):
            given = (f"{a.name}={node.attrs.get(a.name)}".replace(" ", "") for a in source.attribute)
            lines.append(f"{node.op}({', '.join([*map(operand, node.inputs), *given])})")
        return " ".join(line for line in lines if len(lines) == 1 or not line.startswith("Relu("))


def prefix_of(position: int) -> str:
    return f"p{position}q_"


def combine(probes: Sequence[Probe]) -> onnx.ModelProto:
    """One model in which every name tells its probe, with a float branch so that it can be quantised."""
    parts = [probe.build(prefix_of(position)) for position, probe in enumerate(probes)]
    for probe, part in zip(probes, parts, strict=True):
        for declared, tensor in zip(part.graph.output, probe.model.graphs[0].outputs, strict=True):
            declared.CopyFrom(declaration(declared.name, tensor))
    spare = Probe(lambda net: net.Relu(net.input(1, 8, 2, 2)))
    whole = parts[0]
    for part in parts[1:]:
        whole.graph.MergeFrom(part.graph)
    if not probes[0].model.quantised:
        branch = spare.build("spare_").graph
        branch.output[0].CopyFrom(declaration(branch.output[0].name, spare.model.graphs[0].outputs[0]))
        whole.graph.MergeFrom(branch)
    return whole


def declaration(name: str, tensor: Tensor) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, NUMBERS.get(tensor.dtype or "", NUMBERS["fp32"]), tensor.shape)
