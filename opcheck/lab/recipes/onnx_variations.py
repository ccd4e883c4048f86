"""Valid variations of each ONNX form, any of which a toolchain may have left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from opcheck.lab.bench import rank
from opcheck.lab.builders.onnx import OnnxNet
from opcheck.lab.probes import OnnxProbe, Probe
from opcheck.lab.recipes.onnx_corners import CORNERS
from opcheck.lab.recipes.onnx_forms import Form
from opcheck.lab.recipes.onnx_support import at, span_test
from opcheck.lab.search import Boundary, Hypothesis, OneOf, Search

_PADDINGS = {"auto_pad": ["SAME_UPPER", "SAME_LOWER", "VALID"]}
_RECURRENT = {"layout": [1], "direction": ["reverse"], "clip": [1.0]}
_SCATTER = {"reduction": ["add", "mul", "max", "min"]}
_LOSS = {"reduction": ["none", "sum"]}
_COORDINATES = "half_pixel half_pixel_symmetric pytorch_half_pixel align_corners"

_CHOICES: dict[str, dict[str, Any]] = {
    "AffineGrid": {"align_corners": [1]},
    "ArgMax": {"select_last_index": [1]},
    "ArgMin": {"select_last_index": [1]},
    "Attention": {"is_causal": [1]},
    "AveragePool": {"ceil_mode": [1], "count_include_pad": [0], **_PADDINGS},
    "BitShift": {"direction": ["RIGHT"]},
    "Conv": _PADDINGS,
    "ConvTranspose": _PADDINGS,
    "CumSum": {"exclusive": [1], "reverse": [1]},
    "DFT": {"inverse": [1], "onesided": [1]},
    "DepthToSpace": {"mode": ["DCR"]},
    "GRU": _RECURRENT | {"linear_before_reset": [0]},
    "Gelu": {"approximate": ["tanh"]},
    "GlobalLpPool": {"p": [1, 3]},
    "GridSample": {"mode": ["nearest", "cubic"], "padding_mode": ["border", "reflection"]},
    "LSTM": _RECURRENT | {"input_forget": [1]},
    "LpNormalization": {"p": [1]},
    "LpPool": {"p": [1, 3], "ceil_mode": [1], **_PADDINGS},
    "MaxPool": {"ceil_mode": [1], "storage_order": [1], **_PADDINGS},
    "NegativeLogLikelihoodLoss": _LOSS,
    "NonMaxSuppression": {"center_point_box": [1]},
    "Pad": {"mode": ["reflect", "edge", "wrap"]},
    "RNN": _RECURRENT,
    "Resize": {
        "mode": ["linear", "cubic"],
        "coordinate_transformation_mode": _COORDINATES.split(),
        "nearest_mode": ["ceil", "round_prefer_ceil", "round_prefer_floor"],
    },
    "RoiAlign": {"mode": ["max"], "coordinate_transformation_mode": ["output_half_pixel"]},
    "RotaryEmbedding": {"interleaved": [1]},
    "ScatterElements": _SCATTER,
    "ScatterND": _SCATTER,
    "SoftmaxCrossEntropyLoss": _LOSS,
    "TopK": {"largest": [0], "sorted": [0]},
    "Unique": {"sorted": [0]},
    "Upsample": {"mode": ["linear"]},
    "ai.onnx.ml::Normalizer": {"norm": ["L2", "MAX"]},
    "com.microsoft::Attention": {"unidirectional": [1]},
    "com.microsoft::FusedConv": {"activation": ["Sigmoid", "Tanh", "HardSwish"]},
    "com.microsoft::FusedGemm": {"activation": ["Sigmoid", "Tanh"]},
    "com.microsoft::MatMulNBits": {"bits": [2, 3, 5, 6, 7, 8], "block_size": [32, 64, 128, 256]},
}
_SPATIAL = """
    AveragePool Conv ConvInteger ConvTranspose GlobalAveragePool GlobalLpPool GlobalMaxPool GridSample
    BatchNormalization GroupNormalization InstanceNormalization LRN LpPool MaxPool QLinearConv
"""
_ANY_RANK = """
    Add ArgMax Concat CumSum Gather Hardmax LayerNormalization LogSoftmax LpNormalization
    MatMul PRelu Pad ReduceMean Resize Slice Softmax Tile TopK Transpose Upsample
"""
_RANKS = dict.fromkeys(_SPATIAL.split(), range(3, 7)) | dict.fromkeys(_ANY_RANK.split(), range(1, 9))
_NEWEST_COMMON = 21  # which has all of those choices, and which every toolchain here reads


@dataclass(eq=False)
class InRanks(Hypothesis):
    operator: Form
    ranks: Sequence[int]

    def search(self, usual: str, earlier: list[int]) -> Search:
        probes: list[Probe] = [OnnxProbe(partial(self.operator, shape=(2, *[4] * n)[:n])) for n in self.ranks]
        answers = yield probes
        # A window tells the rank even where the input's shape is lost.
        has_window = "kernel_shape" in probes[0].model.graphs[0].nodes[-1].attrs
        fact, less = ("attr.kernel_shape.length", 2) if has_window else ("in0.rank", 0)
        works = {n - less: rank(answer) <= rank(usual) for n, answer in zip(self.ranks, answers, strict=True)}
        failed = [pair for pair in zip(answers, probes, strict=True) if rank(pair[0]) > rank(usual)]
        return [Boundary({fact: span_test(works)}, *failed[0])] if failed else []


def variations(form: Form) -> Iterator[Hypothesis]:
    for name, values in _CHOICES.get(form.name, {}).items():
        yield OneOf(name.replace("_", "-"), f"attr.{name}", partial(_choosing, form, name), values)
    if form.name in _RANKS:
        yield InRanks("rank", form, _RANKS[form.name])
    yield from CORNERS.get(form.name, ())


def _choosing(form: Form, name: str, net: OnnxNet, value: Any) -> Any:
    attrs: dict[str, Any] = {name: value} | ({"pads": None} if name == "auto_pad" else {})
    return form(net, **attrs) if form.domain else at(form, _NEWEST_COMMON, net, **attrs)
