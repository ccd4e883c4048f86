"""What the studies of LiteRT's delegates share.

A model that the interpreter refuses holds a node that the delegate left alone. So these hypotheses take a
refusal for a fallback, and the CPU's matrix says that it is fatal.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
from flatbuffers import flexbuffers

from opcheck.lab.builders.tflite import TfliteNet, table
from opcheck.lab.recipes.tflite_forms import FORMS
from opcheck.lab.search import AtMost, Hypothesis, Needs, OneOf, Search

ACTIVATIONS = ("NONE", "RELU", "RELU6", "RELU_N1_TO_1", "TANH", "SIGN_BIT")
ATTENTION = "odml.scaled_dot_product_attention"
_TYPES = ("fp32", "fp16", "int8", "uint8", "int16", "int32", "int64", "bool")
_SAME, _VALID = 1, 2  # in the C structures that MediaPipe's operators store


def _leniently(search: Search) -> Search:
    probes = next(search)
    while True:
        answers = yield probes
        try:
            probes = search.send(["fallback" if answer == "refused" else answer for answer in answers])
        except StopIteration as end:
            return list(end.value)


class _Lenient(Hypothesis):
    def search(self, usual: str, earlier: list[int]) -> Search:
        return _leniently(super().search(usual, earlier))


class Wants(_Lenient, Needs):
    pass


class Takes(_Lenient, OneOf):
    pass


class UpTo(_Lenient, AtMost):
    pass


def of_rank(rank: int) -> tuple[int, ...]:
    """With a batch of one from rank 3 on."""
    return (4, 8)[2 - rank :] if rank < 3 else (1, *[2] * (rank - 3), 4, 8)


@dataclass
class Trials:
    """Makes the hypotheses about one operator. Keywords that are not named go to its form."""

    op: str
    when: dict[str, Any] = field(default_factory=dict)  # holds for all of them
    plain: dict[str, Any] = field(default_factory=dict)  # the keywords that all probes start from

    def wants(
        self, id: str, require: dict[str, Any], when: dict[str, Any] | None = None, **how: Any
    ) -> Wants:
        return Wants(id, require, partial(FORMS[self.op], **self.plain | how), when=self.when | (when or {}))

    def takes(
        self, id: str, fact: str, values: Sequence[Any], how: Callable[[Any], Any], when: Any = None
    ) -> Takes:
        return Takes(id, fact, self._family(how), values, closed=True, when=self.when | (when or {}))

    def up_to(self, id: str, fact: str, low: int, high: int, how: Callable[[int], Any]) -> UpTo:
        return UpTo(id, fact, self._family(how), low, high, when=self.when)

    def types(self, fact: str = "data.dtype") -> Takes:
        return self.takes("types", fact, _TYPES, lambda dtype: {"dtype": dtype})

    def version(self) -> UpTo:
        return self.up_to("version", "version", 1, 16, lambda version: {"version": version})

    def activation(self) -> Takes:
        fact = "attr.fused_activation_function"
        return self.takes("activation", fact, ACTIVATIONS, lambda name: {"activation": name})

    def constant(self, **positions: int) -> Iterator[Wants]:
        for name, position in positions.items():
            yield self.wants(f"constant-{name}", {f"in{position}.const": True}, variable=[name])

    def _family(self, how: Callable[[Any], Any]) -> Callable[[Any, Any], Any]:
        return lambda net, value: FORMS[self.op](net, **self.plain | how(value))


def stray_scales(net: TfliteNet) -> Any:
    """Old converters gave a depthwise bias the axis of its weights."""
    result = FORMS["DEPTHWISE_CONV_2D"](net, "int8")
    net.tensors[result - 1].fields["Quantization"].fields["QuantizedDimension"] = 3
    return result


STRAY_SCALES = Needs(
    "stray-scales",
    {"stray_scales": False},
    stray_scales,
    why="LiteRT does not load a model whose scales lie along an axis that their tensor lacks.",
    fix="Convert the model again with a current converter.",
)


def composite(net: TfliteNet, name: str = ATTENTION) -> int:
    def operands(graph: TfliteNet) -> list[int]:
        return [graph.input(1, 4, 2, 8) for _ in range(3)] + [graph.input(1, 1, 4, 4)]

    body = net.aside(lambda graph: [graph.op("TANH", operands(graph)[:1], graph.tensor(1, 4, 2, 8))])
    attributes = np.frombuffer(flexbuffers.Dumps({"scale": 0.5}), np.uint8)
    options = table(
        "StableHLOCompositeOptions",
        Name=name,
        DecompositionSubgraphIndex=body,
        CompositeAttributes=attributes,
    )
    return net.op("STABLEHLO_COMPOSITE", operands(net), net.tensor(1, 4, 2, 8), options=options)


def mediapipe(op: str, net: TfliteNet) -> list[int]:
    small, large = (1, 4, 4, 8), (1, 8, 8, 8)
    settings = [_VALID, 2, 2, 2, 2, 0, 0, 0, 0, 0]  # padding, strides, kernel, activation, and room for pads
    if op == "Convolution2DTransposeBias":
        stored = [net.constant(np.ones(shape, np.float32)) for shape in ((8, 2, 2, 8), (8,))]
        inputs, outputs, settings = [net.input(*small), *stored], [large], [_SAME, 2, 2]
    elif op == "MaxPoolingWithArgmax2D":
        inputs, outputs = [net.input(*large)], [small, small]
    else:
        inputs, outputs = [net.input(*small), net.input(*small)], [large]
    results = [net.tensor(*shape) for shape in outputs]
    net.op(op, inputs, *results, custom_options=np.array(settings, np.int32).tobytes())
    return results


MEDIAPIPE = {
    f"custom::{op}": partial(mediapipe, op)
    for op in ("Convolution2DTransposeBias", "MaxPoolingWithArgmax2D", "MaxUnpooling2D")
}


def entry_name(op: str) -> str:
    return op if op.isupper() else f"custom::{op}"
