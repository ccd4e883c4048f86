"""Compute the small values that shapes depend on: Shape, Gather, Concat, Slice and the like.

onnx's reference evaluator costs a second to import, and cannot carry a shape that is only partly
known. Here such a value is an array of objects: sizes, names of dynamic sizes, and None.
"""

import math
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import numpy as np

from opcheck.graph import UNKNOWN, Dim, Node, Shape, Tensor, keeps_value
from opcheck.readers.payload import CODES

Array = np.ndarray[Any, Any]


def _divide(a: Any, b: Any) -> Any:
    return a / b if np.asarray(a).dtype.kind == "f" else np.sign(a) * np.sign(b) * (abs(a) // abs(b))


_ELEMENTWISE: dict[str, Callable[..., Any]] = {
    "Abs": np.abs,
    "Add": np.add,
    "And": np.logical_and,
    "Ceil": np.ceil,
    "Div": _divide,
    "Equal": np.equal,
    "Floor": np.floor,
    "Greater": np.greater,
    "GreaterOrEqual": np.greater_equal,
    "Less": np.less,
    "LessOrEqual": np.less_equal,
    "Max": lambda *arrays: reduce(np.maximum, arrays),
    "Min": lambda *arrays: reduce(np.minimum, arrays),
    "Mul": np.multiply,
    "Neg": np.negative,
    "Not": np.logical_not,
    "Or": np.logical_or,
    "Pow": np.float_power,
    "Reciprocal": np.reciprocal,
    "Round": np.rint,
    "Sqrt": np.sqrt,
    "Sub": np.subtract,
    "Xor": np.logical_xor,
}
_REDUCTIONS: dict[str, Callable[..., Any]] = {
    "ReduceMax": np.max,
    "ReduceMin": np.min,
    "ReduceProd": np.prod,
    "ReduceSum": np.sum,
}
_SAME_ELEMENTS = {"Cast", "CastLike", "Flatten", "Identity", "Reshape", "Squeeze", "Unsqueeze"}
_SHAPE_OPERAND = {"ConstantOfShape": 0, "Expand": 1, "Reshape": 1, "Resize": 3}


class Values:
    def __init__(self) -> None:
        self._partial: dict[Tensor, Array] = {}

    def carry(self, node: Node) -> None:
        """Sharpen the node's output shape from partly known operands, then compute its value."""
        if node.domain or not node.writes:
            return
        try:
            if node.op in _SHAPE_OPERAND:
                self._sharpen(node, node.writes[0])
            if node.op == "NonZero" or all(map(keeps_value, node.writes)):
                with np.errstate(all="ignore"):
                    for tensor, result in zip(node.writes, self._compute(node), strict=False):
                        self._store(tensor, np.asarray(result, object if isinstance(result, str) else None))
        except (ArithmeticError, LookupError, TypeError, ValueError):
            pass  # an invalid node has no value; whether it loads is for the target to say

    def _array(self, tensor: Tensor | None) -> Array | None:
        if tensor is None or tensor.value is None or tensor.sizes is None or tensor.dtype is None:
            return self._partial.get(tensor) if tensor else None
        return np.array(tensor.value, CODES[tensor.dtype]).reshape(tensor.sizes)

    def _store(self, tensor: Tensor, array: Array) -> None:
        if tensor.sizes is None:
            tensor.shape = array.shape
        if tensor.dtype not in CODES or tensor.sizes is None or not keeps_value(tensor):
            return
        array = array.reshape(tensor.sizes)
        if array.dtype == object and not all(map(_is_known, array.flat)):
            self._partial[tensor] = array
        else:
            tensor.value = tuple(array.astype(CODES[tensor.dtype]).ravel().tolist())

    def _sharpen(self, node: Node, output: Tensor) -> None:
        operand = self._array(node.input(_SHAPE_OPERAND[node.op]))
        asked = node.attrs.get("shape") if operand is None else operand.ravel().tolist()
        if (
            output.sizes is not None
            or not isinstance(asked, list | tuple)
            or (node.op == "Resize" and not asked)
        ):
            return
        data = node.input(0)
        given = data.shape if data else None
        if node.op == "Reshape":
            output.shape = _reshaped(given, asked, bool(node.attrs.get("allowzero")))
            output.dtype = data.dtype if data else None
        elif node.op == "Expand":
            output.shape = None if given is None else _broadcast(given, asked)
        elif "axes" not in node.attrs:
            output.shape = tuple(asked)
        if output.shape and not all(0 <= dim < 2**63 for dim in output.shape if isinstance(dim, int)):
            output.shape = None

    def _compute(self, node: Node) -> Sequence[Any]:
        attrs, data = node.attrs, node.input(0)
        if node.op == "Shape" and data and data.shape is not None:
            return [np.array(data.shape[attrs.get("start", 0) : attrs.get("end")], object)]
        if node.op == "Size" and data and data.elements is not None:
            return [data.elements]
        operands = [
            self._array(tensor) for tensor in (node.reads[:1] if node.op == "CastLike" else node.reads)
        ]
        if node.op == "Concat" and node.writes[0].dtype == "int64":  # one unknown size need not hide the rest
            operands = [
                np.full(t.sizes or (), None) if a is None else a
                for t, a in zip(node.reads, operands, strict=True)
            ]
        arrays = [array for array in operands if array is not None]
        if not arrays or len(arrays) < len(operands) or any(value is UNKNOWN for value in attrs.values()):
            return []
        if node.op == "Split":
            axis = attrs["axis"]
            ends = np.cumsum([(tensor.sizes or ())[axis] for tensor in node.writes])
            return np.split(arrays[0], ends[:-1], axis)
        result = _evaluate(node, arrays, node.writes[0].sizes or ())
        return [] if result is None else [result]


def _evaluate(node: Node, arrays: list[Array], sizes: tuple[int, ...]) -> Any:
    x, attrs = arrays[0], node.attrs
    if node.op in _SAME_ELEMENTS:
        return x
    if node.op in _ELEMENTWISE:
        return _elementwise(_ELEMENTWISE[node.op], arrays)
    match node.op:
        case "Concat":
            return np.concatenate(arrays, attrs.get("axis", 1))
        case "Gather":
            return np.take(x, arrays[1].astype(np.int64), attrs["axis"])
        case "Slice":
            return _slice(x, attrs)
        case "Transpose":
            return x.transpose(attrs["perm"])
        case "Expand":
            return np.broadcast_to(x, sizes)
        case "Tile":
            return np.tile(x, attrs["repeats"])
        case "Mod":
            return _elementwise(np.fmod if attrs.get("fmod") else np.mod, arrays)
        case "Where":
            return np.frompyfunc(lambda test, a, b: (a if test else b) if _is_known(test) else None, 3, 1)(
                *arrays
            )
    if any(array.dtype == object for array in arrays):
        return None
    if node.op in _REDUCTIONS:
        return _REDUCTIONS[node.op](
            x, axis=attrs.get("axes") or (() if attrs.get("noop_with_empty_axes") else None)
        )
    match node.op:
        case "ConstantOfShape":
            return np.full(sizes, attrs["value"].value[0] if "value" in attrs else 0)
        case "Range":
            return x + arrays[2] * np.arange(sizes[0])
        case "Clip":
            return np.minimum(
                np.maximum(x, attrs.get("min", x)), attrs.get("max", np.maximum(x, attrs.get("min", x)))
            )
        case "NonZero":
            return np.array(np.nonzero(x))
    return None


def _is_known(element: Any) -> bool:
    return element is not None and not isinstance(element, str)


def _elementwise(function: Callable[..., Any], arrays: list[Array]) -> Any:
    if all(array.dtype != object for array in arrays):
        return function(*arrays)

    def one(*elements: Any) -> Any:
        if all(map(_is_known, elements)):
            return np.asarray(function(*elements)).item()
        # Exporters test a shape against -1 before Expand; a named size is never negative.
        if function is np.equal and -1 in elements and None not in elements:
            return False
        return None

    return np.frompyfunc(one, len(arrays), 1)(*arrays)


def _slice(x: Array, attrs: dict[str, Any]) -> Array:
    starts = attrs["starts"]
    index = [slice(None)] * x.ndim
    axes, steps = attrs.get("axes", range(len(starts))), attrs.get("steps", [1] * len(starts))
    for axis, start, end, step in zip(axes, starts, attrs["ends"], steps, strict=True):
        index[axis] = slice(start, end, step)
    return x[tuple(index)]


def _reshaped(given: Shape | None, asked: Sequence[Dim], allow_zero: bool) -> Shape:
    dims = [
        (given[k] if given else None) if dim == 0 and not allow_zero else dim for k, dim in enumerate(asked)
    ]
    return tuple(_remainder(given, [d for d in dims if d != -1]) if dim == -1 else dim for dim in dims)


def _remainder(whole: Shape | None, part: list[Dim]) -> Dim:
    """The size that -1 stands for. Names on both sides cancel."""
    if whole is None or None in whole or None in part:
        return None
    names = [dim for dim in whole if isinstance(dim, str)]
    for name in (dim for dim in part if isinstance(dim, str)):
        if name not in names:
            return None
        names.remove(name)
    total, taken = (math.prod(dim for dim in dims if isinstance(dim, int)) for dims in (whole, part))
    if not taken or total % taken:
        return None
    if names:
        return names[0] if len(names) == 1 and total == taken else None
    return total // taken


def _broadcast(a: Sequence[Dim], b: Sequence[Dim]) -> Shape:
    rank = max(len(a), len(b))
    dims: list[Dim] = []
    for x, y in zip([1] * (rank - len(a)) + list(a), [1] * (rank - len(b)) + list(b), strict=True):
        fixed = [dim for dim in (x, y) if isinstance(dim, int) and dim != 1]
        dims.append(fixed[0] if fixed else y if x in (1, y) else x if y == 1 else None)
    return tuple(dims)
