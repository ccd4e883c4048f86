"""Facts derived from attributes and shapes together: windows, axes and scales."""

import math
from collections.abc import Callable
from typing import Any

from opcheck.graph import UNKNOWN
from opcheck.matrix.facts.fact import Fact, Subject


class _NotKnownError(Exception):
    pass


def _derived(label: str, compute: Callable[[Subject], Any], states: tuple[str, str] | None = None) -> Fact:
    def read(subject: Subject) -> Any:
        try:
            return compute(subject)
        except (_NotKnownError, LookupError, TypeError, ZeroDivisionError):  # the others: a malformed node
            return UNKNOWN

    return Fact(label, read, states=states)


def _known(value: Any) -> Any:
    if value is None or value is UNKNOWN or isinstance(value, str):
        raise _NotKnownError
    return value


def _shape(subject: Subject, side: str = "in", position: int = 0) -> tuple[Any, ...]:
    tensor = subject.node.input(position) if side == "in" else subject.node.output(position)
    return tuple(_known(tensor and tensor.shape))


def _axes(subject: Subject) -> tuple[int, ...]:
    """From `axis` or `axes`, counted from the front; all of them where the node names none."""
    attrs, rank = subject.node.attrs, len(_shape(subject))
    named = (attrs["axis"],) if "axis" in attrs else _known(attrs.get("axes", ())) or range(rank)
    return tuple(sorted(_known(axis) % rank for axis in named))


def _product(dims: Any) -> int:
    return int(math.prod(map(_known, dims)))


def _scale(axis: int) -> Callable[[Subject], Any]:
    def compute(subject: Subject) -> Any:
        before, scales = _shape(subject), subject.node.attrs.get("scales")
        if not -len(before) <= axis < len(before):
            return None
        if isinstance(scales, tuple) and len(scales) == len(before):
            return scales[axis]
        return _known(_shape(subject, "out")[axis]) / _known(before[axis])

    return compute


def _growth(subject: Subject) -> float:
    before, after = _product(_shape(subject)), _product(_shape(subject, "out"))
    return 1 if before == after else after / before if before else math.inf


def _is_depthwise(subject: Subject) -> bool:
    group = subject.node.attrs.get("group", 1)
    return bool(group > 1 and group == _known(_shape(subject)[1]))


def _padded_axes(subject: Subject) -> tuple[int, ...]:
    pads, rank = _known(subject.node.attrs["pads"]), len(_shape(subject))
    axes = _known(subject.node.attrs.get("axes", range(rank)))
    return tuple(axis % rank for k, axis in enumerate(axes) if pads[k] or pads[k + len(axes)])


def _spatial(subject: Subject) -> list[tuple[int, int]]:
    """The size before and after, on each axis past the channels."""
    pairs = zip(_shape(subject)[2:], _shape(subject, "out")[2:], strict=False)
    return [(_known(before), _known(after)) for before, after in pairs]


def _factors(subject: Subject, less: int) -> tuple[float, ...]:
    pairs = [
        (before - less, after - less) for before, after in _spatial(subject) if before > 1 and after > less
    ]
    return tuple(max(pair) / min(pair) for pair in pairs) or (1,)


def _overhangs(subject: Subject, beyond_padding: bool = False) -> bool:
    attrs, sizes = subject.node.attrs, _spatial(subject)
    kernel, strides, pads = (_known(attrs[name]) for name in ("kernel_shape", "strides", "pads"))
    return any(
        (after - 1) * strides[k] + kernel[k]
        > before + (pads[k] + pads[k + len(sizes)] if beyond_padding else 0)
        for k, (before, after) in enumerate(sizes)
    )


def _grown_axes(subject: Subject) -> tuple[int, ...]:
    before, after = _shape(subject), _shape(subject, "out")
    before = (1,) * (len(after) - len(before)) + before
    return tuple(
        axis for axis, (a, b) in enumerate(zip(before, after, strict=False)) if _known(a) != _known(b)
    )


FACTS = {
    "factor": _derived("the factor by which each axis grows or shrinks", lambda s: _factors(s, 0)),
    "factor.corners": _derived("the factor between size - 1 before and after", lambda s: _factors(s, 1)),
    "scale.denominator": _derived(
        "the least denominator among the scales",
        lambda s: min((before // math.gcd(before, after) for before, after in _spatial(s)), default=1),
    ),
    "window.overhangs": _derived("the window", _overhangs, ("inside the input", "past the input's edge")),
    "window.rounds_up": _derived(
        "the last window", lambda s: _overhangs(s, True), ("inside the padding", "past the padding")
    ),
    "window.is_global": _derived(
        "the window",
        lambda s: _known(s.node.attrs["kernel_shape"]) == _shape(s)[2:],
        ("a part of the input", "the whole input"),
    ),
    "window.tiles": _derived(
        "the stride",
        lambda s: _known(s.node.attrs["kernel_shape"]) == s.node.attrs["strides"],
        ("not the kernel's size", "the kernel's size"),
    ),
    "window.is_square": _derived(
        "the window",
        lambda s: len(k := _known(s.node.attrs["kernel_shape"])) == 2 and k[0] == k[1],
        ("oblong", "square"),
    ),
    "grown_axis": _derived("each axis that changes size", _grown_axes),
    "grown_axis.count": _derived("the number of axes that change size", lambda s: len(_grown_axes(s))),
    "grown_from": _derived(
        "the size of each axis that changes", lambda s: tuple(_shape(s)[a] for a in _grown_axes(s))
    ),
    "padded_axis.first": _derived("the first padded axis", lambda s: min(_padded_axes(s), default=None)),
    "largest_pad": _derived("the largest pad", lambda s: max(_known(s.node.attrs["pads"]), default=0)),
    "largest_kernel": _derived(
        "the kernel's longest side", lambda s: max(_known(s.node.attrs["kernel_shape"]), default=0)
    ),
    "broadcast_axes": _derived(
        "the number of axes on which the inputs differ",
        lambda s: sum(a != b for a, b in zip(_shape(s)[::-1], _shape(s, "in", 1)[::-1], strict=False)),
    ),
    "same_shape": _derived(
        "the inputs' shapes", lambda s: _shape(s) == _shape(s, "in", 1), ("different", "equal")
    ),
    "axis": _derived("each axis", _axes),
    "axis.from_end": _derived(
        "each axis, from the end,", lambda s: tuple(a - len(_shape(s)) for a in _axes(s))
    ),
    "axis.count": _derived("the number of axes", lambda s: len(_axes(s))),
    "axis.size": _derived("the size along the axis", lambda s: _product(_shape(s)[a] for a in _axes(s))),
    "axis.before": _derived("the size before the axis", lambda s: _product(_shape(s)[: _axes(s)[0]])),
    "axis.after": _derived("the size after the axis", lambda s: _product(_shape(s)[_axes(s)[-1] + 1 :])),
    "perm": _derived("the permutation", lambda s: ",".join(map(str, _known(s.node.attrs["perm"])))),
    "depthwise": _derived("the convolution", _is_depthwise, ("not depthwise", "depthwise")),
    "padded_axis": _derived("each padded axis", _padded_axes),
    "area": _derived("height times width", lambda s: _product(_shape(s)[2:])),
    "area.out": _derived("the output's height times width", lambda s: _product(_shape(s, "out")[2:])),
    "scale.n": _derived("the scale of the batch", _scale(0)),
    "scale.c": _derived("the scale of the channels", _scale(1)),
    "scale.h": _derived("the scale of the height", _scale(-2)),
    "scale.w": _derived("the scale of the width", _scale(-1)),
    "growth": _derived("the output's size over the input's", _growth),
    "group_remainder": _derived(
        "the outputs left over from the groups", lambda s: s.node.attrs["num_output"] % s.node.attrs["group"]
    ),
}
