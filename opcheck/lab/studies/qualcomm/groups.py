"""The model as a whole, branches, and the patterns that frame.yaml switches on."""

from collections.abc import Callable
from typing import Any

from opcheck.lab.builders.onnx import OnnxNet
from opcheck.lab.search import AtMost, Needs
from opcheck.lab.studies.forms import at_opset
from opcheck.lab.studies.onnx_forms import FORMS
from opcheck.lab.studies.qualcomm.builders import Dynamic, Quantiser, Scheme
from opcheck.lab.studies.qualcomm.searches import FLOATS, Ranks, Types
from opcheck.lab.study import EVERY_OPERATOR, WHOLE_MODEL, Study

_RESHAPE = FORMS["Reshape"]  # every chip takes it


def gelu(net: OnnxNet, dtype: str = "fp32", shape: tuple[int, ...] = (1, 8, 16)) -> Any:
    x = net.input(*shape, dtype=dtype)
    return net.Mul(net.Mul(x, net.Add(net.Erf(net.Div(x, 2**0.5)), 1.0)), 0.5)


def windows(net: OnnxNet, dtype: str = "fp32") -> Any:
    parts = net.Reshape(net.input(1, 8, 8, 16, dtype=dtype), [1, 2, 4, 2, 4, 16])
    return net.Reshape(net.Transpose(parts, perm=[0, 1, 3, 2, 4, 5]), [4, 4, 4, 16])


def _quantised_windows(net: OnnxNet, dtype: str = "uint8") -> Any:
    return windows(Quantiser(net, Scheme(dtype)))


def _branch(net: OnnxNet, body: Callable[[OnnxNet, str], list[str]], outputs: int = 1) -> Any:
    x, branches = net.input(1, 8), {}
    for name in ("then_branch", "else_branch"):
        inner = OnnxNet(prefix=f"{x}{name}")
        branches[name] = inner.graph(*body(inner, x))
    return net.If(net.input(dtype="bool"), outputs=outputs, **branches)


def _flat(body: OnnxNet, x: str) -> list[str]:
    return [body.Reshape(x, [8])]


STUDIES = [
    Study(WHOLE_MODEL, _RESHAPE, [AtMost("opset", "opset", lambda n, v: _RESHAPE(at_opset(n, v)), 21, 27)]),
    Study(
        EVERY_OPERATOR,
        _RESHAPE,
        [
            Needs(
                "fixed-shapes",
                {"fixed_shapes": True},
                lambda net: FORMS["Transpose"](Dynamic(net)),
                why="The provider takes only nodes whose shapes are all known when the session is made.",
            ),
            Needs(
                "empty", {"outputs.dims": {"min": 1}}, lambda net: net.Slice(net.input(2, 4), [0], [0], [1])
            ),
            Needs(
                "int64-rank",
                {"in0.rank": {"max": 4}},
                lambda net: FORMS["Add"](net, "int64", (1, 4, 6, 4, 2)),
                when={"in0.dtype": "int64", "reads_input": True},
                why="The provider converts an int64 input to int32, which the HTP cannot do at this rank.",
                fix="Make the input int32.",
            ),
        ],
    ),
    Study(
        "If",
        lambda net: _branch(net, _flat),
        [
            Needs(
                "results",
                {"outputs.count": 1},
                lambda n: _branch(n, lambda b, x: _flat(b, x) + _flat(b, x), 2),
            )
        ],
    ),
    Study("fused::GELU", gelu, [Ranks("rank", "in0", gelu, ["fp32"], range(1, 7))]),
    Study(
        "fused::Permutation",
        windows,
        [Types("types", "in0.dtype", windows, ["int64", "int32", "bool"], FLOATS)],
    ),
    Study(
        "qdq::Permutation",
        _quantised_windows,
        [Types("types", "in0.dtype", _quantised_windows, ["uint8", "int8", "uint16", "int16"])],
    ),
]
