"""Normalisations that exporters spell out."""

from opcheck.analysis.flow import Step
from opcheck.analysis.patterns.wiring import Match, Wiring
from opcheck.graph import Tensor


def rms_norm(sqrt: Step, wiring: Wiring) -> Match | None:
    """x / Sqrt(ReduceMean(x squared) + epsilon). `divides` is Div, Reciprocal, or 1/s for a Div of one."""
    add = wiring.before(sqrt, "Add")
    mean = next(filter(None, (wiring.maker(t, "ReduceMean") for t in add.node.inputs)), None) if add else None
    square = wiring.before(mean, "Pow", "Mul")
    x, epsilon = _squared(square, wiring), wiring.other(add, mean)
    if not (add and mean and square and x and epsilon and wiring.is_constant(epsilon)):
        return None
    divide = wiring.after(sqrt, "Div", "Reciprocal")
    if divide is None:
        return None
    if divide.node.op == "Div" and divide.node.input(0) is x:
        tail = [divide]
    elif divide.node.op == "Reciprocal" or wiring.is_scalar(divide.node.input(0), 1):
        mul = wiring.after(divide, "Mul")
        if mul is None or wiring.other(mul, divide) is not x:
            return None
        tail = [divide, mul]
    else:
        return None
    attrs = {
        "axes": mean.node.attrs.get("axes", ()),
        "divides": "1/s" if len(tail) == 2 and divide.node.op == "Div" else divide.node.op,
    }
    return Match([square, mean, add, sqrt, *tail], [x], attrs)


def layer_norm(sqrt: Step, wiring: Wiring) -> Match | None:
    """An RMS norm of x - ReduceMean(x), over the same axes."""
    rest = rms_norm(sqrt, wiring)
    centre = wiring.maker(rest.inputs[0], "Sub") if rest else None
    mean = wiring.maker(centre.node.input(1), "ReduceMean") if centre else None
    if not (rest and centre and mean and mean.node.input(0) is centre.node.input(0)):
        return None
    if mean.node.attrs.get("axes", ()) != rest.attrs["axes"]:
        return None
    return Match([mean, centre, *rest.members], [mean.node.input(0)], rest.attrs)


def l2_norm(length: Step, wiring: Wiring) -> Match | None:
    """x / ReduceL2(x), where an epsilon may be added, or the length clipped and expanded.

    `guard` is the operator that the Div reads.
    """
    guard = wiring.after(length, "Add", "Clip")
    expand = wiring.after(guard, "Expand")
    divide = wiring.after(expand or guard or length, "Div")
    if not divide or divide.node.input(0) is not length.node.input(0):
        return None
    if guard and sum(not wiring.is_constant(tensor) for tensor in guard.node.reads) > 1:
        return None
    attrs = {"axes": length.node.attrs.get("axes", ()), "guard": (expand or guard or length).node.op}
    return Match([length, *filter(None, [guard, expand]), divide], length.node.inputs[:1], attrs)


def group_norm(norm: Step, wiring: Wiring) -> Match | None:
    """An InstanceNormalization between a Reshape of an image into `groups`, and one back.

    `group_channels` is the number of channels in each.
    """
    into, back = wiring.before(norm, "Reshape"), wiring.after(norm, "Reshape")
    if not (into and back and all(map(wiring.is_constant, norm.node.reads[1:]))):
        return None
    image, rows, result = into.node.reads[0], norm.node.reads[0].sizes, back.node.output(0)
    if not (result and rows and image.sizes and image.shape == result.shape):
        return None
    if len(rows) != 3 or len(image.sizes) != 4 or not rows[1]:
        return None
    return Match(
        [into, norm, back], [image], {"groups": rows[1], "group_channels": image.sizes[1] // rows[1]}
    )


def _squared(step: Step | None, wiring: Wiring) -> Tensor | None:
    if step and step.node.op == "Mul":
        return step.node.input(0) if step.node.input(0) is step.node.input(1) else None
    return wiring.with_scalar(step, "Pow", 2)
