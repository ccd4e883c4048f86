"""ONNX probes. Many can go into one model, for a compiler whose start costs more than they do."""

import math
from collections.abc import Sequence
from functools import cached_property

import onnx
from onnx import helper

from opcheck.graph import Tensor
from opcheck.lab.builders.onnx import OnnxNet
from opcheck.lab.probes.probe import Probe, spelled
from opcheck.readers.onnx.tensors import NUMBERS

SPARE = "spare_"


class OnnxProbe(Probe):
    format, suffix = "onnx", ".onnx"

    def serialise(self) -> bytes:
        self.source = self._build("")
        return self.source.SerializeToString()

    def file(self) -> bytes:
        return self.declared("").SerializeToString()

    def declared(self, prefix: str) -> onnx.ModelProto:
        """With the types of its outputs, which toolchains ask for."""
        model = self._build(prefix)
        for value, tensor in zip(model.graph.output, self.model.graphs[0].outputs, strict=True):
            value.CopyFrom(_declaration(value.name, tensor))
        return model

    def _build(self, prefix: str) -> onnx.ModelProto:
        net = OnnxNet(prefix=prefix)
        return net.model(*self.outputs_in(net))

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
        lines = [
            spelled(node, {given.name: node.attrs.get(given.name) for given in source.attribute})
            for node, source in zip(self.model.nodes(), self.source.graph.node, strict=False)
        ]
        return " ".join(line for line in lines if len(lines) == 1 or not line.startswith("Relu("))


def prefix_of(position: int) -> str:
    return f"p{position}q_"


def combine(probes: Sequence[OnnxProbe]) -> bytes:
    """One model in which every name tells its probe, with a float branch so that it can be quantised."""
    whole, *parts = (probe.declared(prefix_of(position)) for position, probe in enumerate(probes))
    if not probes[0].model.quantised:
        parts.append(OnnxProbe(lambda net: net.Relu(net.input(1, 8, 2, 2))).declared(SPARE))
    for part in parts:
        whole.graph.MergeFrom(part.graph)
    return whole.SerializeToString()


def _declaration(name: str, tensor: Tensor) -> onnx.ValueInfoProto:
    if tensor.dtype not in NUMBERS and tensor.dtype is not None:  # a sequence, a map or an optional
        return helper.make_empty_tensor_value_info(name)
    return helper.make_tensor_value_info(name, NUMBERS[tensor.dtype or "fp32"], tensor.shape)
