"""Corners of ONNX operators that kernels are known to leave out, and slips that exporters make."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from opcheck.lab.builders.onnx import OnnxNet
from opcheck.lab.recipes.forms import at_opset
from opcheck.lab.recipes.onnx_forms import FORMS
from opcheck.lab.recipes.onnx_support import at
from opcheck.lab.search import Hypothesis, Needs, OneOf


def _setting(op: str, name: str, net: OnnxNet, value: Any) -> Any:
    return FORMS[op](net, **{name: value})


def _scaled(mode: str, net: OnnxNet, scales: list[int]) -> Any:
    return net.Resize(net.input(*[4] * len(scales)), None, [float(scale) for scale in scales], mode=mode)


def _of_rank(mode: str, net: OnnxNet, rank: int) -> Any:
    return _scaled(mode, net, [1, 1, 1, 1, 2, 2][-rank:])


def _interpolation(mode: str) -> Iterator[Hypothesis]:
    """Only constant scales are checked this early."""
    when = {"attr.mode": mode, "in2.literal": True, "attr.scales.length": {"min": 1}}
    yield OneOf(
        f"{mode}-rank", "attr.scales.length", partial(_of_rank, mode), range(1, 7), closed=True, when=when
    )
    for name, require, scales, unless in (
        ("batch", {"attr.scales.0": 1}, [2, 1, 2, 2], {}),
        ("channels", {"attr.scales.1": 1}, [1, 2, 2, 2], {"attr.scales.3": 1, "attr.scales.length": 4}),
        ("channels-last", {"attr.scales.1": 1}, [1, 2, 2, 1], {}),
    ):
        recipe = partial(_scaled, mode, scales=scales)
        yield Needs(
            f"{mode}-{name}", require, recipe, when=when | {"attr.scales.length": {"min": 4}}, unless=unless
        )
    volume = partial(_scaled, mode, scales=[1, 2, 1, 2, 2])
    yield Needs(f"{mode}-volume", {"attr.scales.1": 1}, volume, when=when | {"attr.scales.length": 5})


def _shrinking(net: OnnxNet) -> Any:
    return at_opset(net, 9).Upsample(net.input(1, 1, 8, 8), [1.0, 1.0, 0.5, 0.5])


def _pool(op: str) -> list[Hypothesis]:
    return [Needs("pads", {"pads.below_kernel": True}, partial(FORMS[op], pads=[2] * 4))]


def _padded_once(op: str) -> list[Hypothesis]:
    recipe, when = partial(FORMS[op], auto_pad="SAME_UPPER"), {"attr.auto_pad": {"not_in": ["NOTSET"]}}
    return [Needs("pads-and-auto-pad", {"attr.pads.written": False}, recipe, when=when)]


def _grid_modes(opset: int, span: str) -> Hypothesis:
    def family(net: OnnxNet, mode: str) -> Any:
        return at(FORMS["GridSample"], opset, net, mode=mode)

    modes = ["nearest", "linear", "bilinear", "cubic", "bicubic"]
    return OneOf("mode-name", "attr.mode", family, modes, closed=True, when={"opset": {span: opset}})


_MODES = ["nearest", "linear", "cubic", "bilinear"]
_NBITS = "com.microsoft::MatMulNBits"

CORNERS: dict[str, list[Hypothesis]] = {
    **{op: _pool(op) for op in ("AveragePool", "LpPool", "MaxPool")},
    **{op: _padded_once(op) for op in ("Conv", "ConvTranspose")},
    **{
        op: [Needs("hidden-size", {"attr.hidden_size.written": True}, partial(FORMS[op], hidden_size=None))]
        for op in ("GRU", "LSTM", "RNN")
    },
    "GridSample": [_grid_modes(19, "max"), _grid_modes(20, "min")],
    "LRN": [Needs("odd-size", {"size.is_odd": True}, partial(FORMS["LRN"], size=4))],
    "LpNormalization": [
        OneOf("p-norm", "attr.p", partial(_setting, "LpNormalization", "p"), [1, 2, 3], closed=True)
    ],
    "Resize": [
        OneOf("mode-name", "attr.mode", partial(_setting, "Resize", "mode"), _MODES, closed=True),
        Needs(
            "antialias",
            {"attr.antialias": 0},
            partial(FORMS["Resize"], antialias=1),
            when={"attr.mode": "nearest"},
        ),
        Needs(
            "exclude-outside",
            {"attr.exclude_outside": 0},
            partial(FORMS["Resize"], exclude_outside=1, mode="linear"),
            when={"attr.mode": ["nearest", "linear"]},
            unless={"attr.antialias": 1},
        ),
        *_interpolation("nearest"),
        *_interpolation("linear"),
        *_interpolation("cubic"),
    ],
    "RoiAlign": [
        Needs(
            "sampling-ratio",
            {"attr.sampling_ratio": {"min": 0}},
            partial(FORMS["RoiAlign"], sampling_ratio=-1),
        )
    ],
    "Upsample": [
        OneOf("mode-name", "attr.mode", partial(_setting, "Upsample", "mode"), _MODES, closed=True),
        Needs("shrinks", {"attr.scales": {"min": 1}}, _shrinking, when={"in1.literal": True}),
    ],
    _NBITS: [Needs("least-block", {"attr.block_size": {"min": 16}}, partial(FORMS[_NBITS], block_size=8))],
}
