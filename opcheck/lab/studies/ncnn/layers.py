"""The parameters for which ncnn refuses a layer, or keeps it on the CPU."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from opcheck.lab.bench import rank
from opcheck.lab.search import Boundary, Hypothesis, Needs, OneOf, Search
from opcheck.lab.studies.ncnn.forms import parameter_names, use
from opcheck.lab.study import EVERY_OPERATOR, Study
from opcheck.readers.ncnn.layers import built_in

# Parameters that pick a variant, each with a value past the last one.
_VARIANTS = {
    "direction": 4,
    "mode": 3,
    "op_type": 32,
    "operation": 12,
    "order_type": 25,
    "pad_mode": 5,
    "padding_mode": 5,
    "pooling_type": 3,
    "region_type": 3,
    "resize_type": 5,
    "sample_type": 5,
    "type": 4,
}
# The settings under which a layer that can take more inputs takes one.
_ONE_INPUT = {
    "dynamic_weight": 0,
    "dynamic_target_size": 0,
    "shape_expr": "",
    "size_expr": "",
}
_BLOCKS = {"constantB": 1, "transB": 1, "constantN": 8, "constantK": 32, "inputs": 1}
_OLD_AXES: dict[str, Any] = {
    "why": "An old converter wrote this layer with axes that ncnn now counts differently, so it is refused.",
    "fix": "Convert the model again with pnnx.",
    "fatal": True,
}


@dataclass(eq=False)
class Span(OneOf):
    """The values that work are one run of numbers."""

    def search(self, usual: str, earlier: list[int]) -> Search:
        answers = dict(zip(self.values, (yield [self.probe(value) for value in self.values]), strict=True))
        working = [value for value, answer in answers.items() if rank(answer) <= rank(usual)]
        last = self.values[-1]
        if last in working:
            return []
        return [
            Boundary({self.fact: {"min": working[0], "max": working[-1]}}, answers[last], self.probe(last))
        ]


def _with(layer: str, name: str, net: Any, value: Any) -> Any:
    return use(net, layer, **{name: value})


def _refusals(layer: str, names: list[str]) -> Iterator[Hypothesis]:
    probe = partial(use, layer=layer)
    single: dict[str, Any] = {name: value for name, value in _ONE_INPUT.items() if name in names}
    if layer == "Scale":
        single["scale_data_size"] = {"not_in": [-233]}
    yield Needs(
        "inputs",
        {"inputs.count": 1},
        partial(probe, inputs=2),
        when={f"attr.{name}": test for name, test in single.items()},
        fatal=True,
    )
    for name in (name for name in names if name in _VARIANTS):
        values = range(-1, _VARIANTS[name] + 1)
        yield Span(name.replace("_", "-"), f"attr.{name}", partial(_with, layer, name), values, fatal=True)
    if {"group", "num_output"} <= set(names):
        kinds = [{"dynamic_weight": 0}, {"dynamic_weight": 1}] if "dynamic_weight" in names else [{}]
        for kind in kinds:
            when = {f"attr.{name}": value for name, value in kind.items()}
            yield Needs(
                "groups", {"group_remainder": 0}, partial(probe, group=3, **kind), when=when, fatal=True
            )
    if layer == "Flip":
        yield Needs(
            "axis-count", {"attr.axes.length": {"max": 4}}, partial(probe, axes=[*range(5)]), fatal=True
        )
    if layer in ("GRU", "LSTM", "RNN"):
        yield Needs(
            "no-size",
            {"attr.num_output": {"min": 1}},
            lambda net: net.layer(layer, net.input()),
            why="A converter left this ONNX operator as it was, so it lacks the parameters of ncnn's layer.",
        )
    if layer == "Reshape":
        yield Needs(
            "no-shape",
            {"attr.w": {"not_in": [-233]}},
            lambda net: net.layer("Reshape", net.input()),
            when={"attr.shape_expr": ""},
            why="The converter gave this Reshape no shape, as it does above ncnn's four axes.",
        )
    if layer in ("Reduction", "Softmax"):
        old, fact = ({"axis": 1}, "attr.axis") if layer == "Softmax" else ({"axes": [1]}, "attr.axes.length")
        require = {"attr.fixbug0": {"not_in": [0]}}
        yield Needs("old-axis", require, partial(probe, **old), when={fact: {"not_in": [0]}}, **_OLD_AXES)


def _fallbacks(layer: str, names: list[str]) -> Iterator[Hypothesis]:
    probe = partial(use, layer=layer)
    if "dynamic_weight" in names:
        yield Needs(
            "dynamic-weight",
            {"attr.dynamic_weight": 0},
            partial(probe, dynamic_weight=1),
            why="The Vulkan layer needs weights that are stored in the model.",
        )
    for name in {"int8_scale_term", "quantize_term"}.intersection(names):
        yield Needs(
            "int8", {f"attr.{name}": 0}, partial(probe, **{name: 2}), fix="Leave this layer in float."
        )
    if {"int8_scale_term", "pad_value"} <= set(names):
        padded = partial(probe, int8_scale_term=1, pad_value=1.0)
        yield Needs("int8-padding", {"attr.pad_value": 0}, padded, when={"attr.int8_scale_term": {"min": 1}})
    if layer == "Gemm":
        yield Needs(
            "block-quantised",
            {"attr.quantize_term": {"max": 399}},
            partial(probe, quantize_term=400, **_BLOCKS),
            why="Weights that are quantised in blocks have no Vulkan kernel.",
        )


def _study(layer: str) -> Study:
    names = parameter_names(layer)
    return Study(layer, partial(use, layer=layer), [*_refusals(layer, names), *_fallbacks(layer, names)])


_EVERY_LAYER = Study(
    EVERY_OPERATOR,
    partial(use, layer="ReLU"),
    [
        Needs(
            "feature-mask",
            {"masks_gpu": False},
            partial(use, layer="ReLU", parameters={31: 16}),
            why="Parameter 31 of this layer keeps it on the CPU.",
        ),
        OneOf(
            "int8-model",
            "int8_layers",
            lambda net, layer: use(net, layer, int8_scale_term=1),
            ["Convolution", "ConvolutionDepthWise", "InnerProduct"],
            why="One such int8 layer turns Vulkan off for the whole model.",
            fix="Use the float model, or ncnn 20261020 or later.",
        ),
    ],
)
STUDIES = [_EVERY_LAYER, *map(_study, built_in())]
