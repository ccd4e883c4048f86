"""Turn a layer's numbered parameters into a node with named ones."""

import struct
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from opcheck.graph import UNKNOWN, Kind, Shape

_SHAPE_HINTS, _FEATURE_MASK = 30, 31
_SOURCE_NAMES = ("aten::", "prim::", "F.", "Tensor.", "nn.", "pnnx.", "torch.", "torchaudio.", "torchvision.")

# The operators of ONNX that converters are known to leave.
_ONNX_NAMES = """
    AffineGrid And ArgMin Attention AveragePool Col2Im Compress ConstantOfShape Conv ConvTranspose CumSum DFT
    DeformConv DepthToSpace DequantizeLinear DynamicQuantizeLinear Equal Expand Gather GatherElements GatherND
    Greater If IsInf IsNaN Less Loop LpNormalization MatMulInteger Mod NonMaxSuppression NonZero Not OneHot Or
    Pad QLinearConv QLinearMatMul QuantizeLinear Range ReduceMax ReduceMin ReduceSumSquare Resize RoiAlign
    RotaryEmbedding STFT Scan ScatterElements ScatterND Selu Shape Softsign TopK Transpose Trilu Where
"""


@dataclass
class Layer:
    """A layer as either kind of .param file gives it."""

    type: str
    name: str
    inputs: list[str]
    outputs: list[str]
    parameters: dict[int, Any]
    line: int | None = None


@cache
def built_in() -> dict[str, list[str]]:
    """The parameters of each built-in layer, in the order of the type numbers."""
    lines = Path(__file__).with_name("layers.txt").read_text("utf-8").splitlines()
    return {words[0]: words[1:] for words in map(str.split, lines) if words[0] != "#"}


def kind_of(layer_type: str) -> Kind:
    """Converters write an operation that they cannot convert under its name in PyTorch or ONNX."""
    if layer_type in built_in():
        return "standard"
    is_left = layer_type.startswith(_SOURCE_NAMES) or layer_type in _ONNX_NAMES.split()
    return "leftover" if is_left else "custom"


def named_parameters(layer: Layer) -> dict[str, Any]:
    """With defaults filled in. A parameter that has no known name keeps its number."""
    given = {number: value for number, value in layer.parameters.items() if number != _SHAPE_HINTS}
    attrs: dict[str, Any] = {}
    for number, name, default in declared_parameters(layer.type):
        if number in given:
            value = given.pop(number)
            attrs[name] = _as_float(value) if "." in default else value
        else:
            attrs[name] = attrs[default] if default in attrs else _literal(default)
    if layer.type == "Einsum":
        attrs["equation"] = _as_text(attrs["equation"])
    return attrs | {"featmask" if number == _FEATURE_MASK else str(number): v for number, v in given.items()}


def hinted_shapes(layer: Layer, attrs: dict[str, Any]) -> list[Shape | None]:
    """Each output's shape where the file states it, outermost axis first. ncnn has no batch axis."""
    hints, count = layer.parameters.get(_SHAPE_HINTS), len(layer.outputs)
    if isinstance(hints, tuple) and count and (step := len(hints) // count) in (4, 5):
        return [_hint(*hints[k * step : (k + 1) * step]) for k in range(count)]
    if layer.type in ("Input", "MemoryData"):
        sizes = tuple(attrs[axis] for axis in "cdhw" if isinstance(attrs[axis], int) and attrs[axis] > 0)
        return [sizes or None] * count
    return [None] * count


def _hint(rank: Any, w: Any, h: Any, *outer: Any) -> Shape | None:
    shape = {1: (w,), 2: (h, w), 3: (outer[-1], h, w), 4: (outer[-1], outer[0], h, w)}.get(rank)
    return shape if shape and all(isinstance(size, int) and size > 0 for size in shape) else None


@cache
def declared_parameters(layer_type: str) -> list[tuple[int, str, str]]:
    """Each one's number, name and default."""
    declared = []
    for word in built_in().get(layer_type, ()):
        number, _, rest = word.partition(":")
        name, _, default = rest.partition("=")
        declared.append((int(number), name, default or "0"))
    return declared


def _literal(default: str) -> Any:
    if default[0] in "['?":
        return {"[": (), "'": "", "?": UNKNOWN}[default[0]]
    return float(default) if "." in default else int(default)


def _as_float(value: Any) -> Any:
    """ncnn reads an integer's bits where it wants a float, and some tools write floats that way."""
    if isinstance(value, tuple):
        return tuple(map(_as_float, value))
    if isinstance(value, int):
        return struct.unpack("<f", struct.pack("<I", value & 0xFFFFFFFF))[0]
    return value


def _as_text(value: Any) -> str:
    """From an array of character codes."""
    return (
        "".join(chr(code % 128) for code in value if isinstance(code, int))
        if isinstance(value, tuple)
        else str(value)
    )
