"""Activations that exporters spell out."""

import math

from opcheck.analysis.flow import Step
from opcheck.analysis.patterns.wiring import Match, Wiring


def gelu(erf: Step, wiring: Wiring) -> Match | None:
    """x * (1 + Erf(x / sqrt 2)) * 0.5.

    `form` is the order of its operands, `scaling` is Div or Mul, and `exact` tells whether that
    operation's constant is right to the last bit of an fp32.
    """
    scaling, add = wiring.before(erf, "Div", "Mul"), wiring.after(erf, "Add")
    x = wiring.scaled(scaling, math.sqrt(0.5))
    if not (x and scaling and add and wiring.with_scalar(add, "Add", 1)):
        return None
    if not (product := wiring.product(add, x, 0.5)):
        return None
    constant = next(tensor.value[0] for tensor in scaling.node.reads if tensor is not x and tensor.value)
    attrs = {
        "form": wiring.spelling([add, *product], {x: "x", erf.node.writes[0]: "erf"}),
        "scaling": scaling.node.op,
        "exact": min(abs(constant - math.sqrt(2)), abs(constant - math.sqrt(0.5))) < 5e-8,
    }
    return Match([scaling, erf, add, *product], [x], attrs)


def silu(sigmoid: Step, wiring: Wiring) -> Match | None:
    """x * Sigmoid(x)."""
    x, mul = sigmoid.node.input(0), wiring.after(sigmoid, "Mul")
    return Match([sigmoid, mul], [x]) if mul and wiring.other(mul, sigmoid) is x else None


def hard_swish(gate: Step, wiring: Wiring) -> Match | None:
    """x * HardSigmoid(x) with alpha 1/6, or x * Clip(x + 3, 0, 6) / 6."""
    attrs = gate.node.attrs
    if gate.node.op == "HardSigmoid":
        is_standard = isinstance(alpha := attrs.get("alpha"), float) and abs(alpha - 1 / 6) < 1e-3
        return silu(gate, wiring) if is_standard and attrs.get("beta") == 0.5 else None
    add = wiring.before(gate, "Add")
    x = wiring.with_scalar(add, "Add", 3)
    if not (add and x and (attrs.get("min"), attrs.get("max")) == (0, 6)):
        return None
    product = wiring.product(gate, x, 1 / 6)
    return Match([add, gate, *product], [x]) if product else None


def softmax(exp: Step, wiring: Wiring) -> Match | None:
    """Exp(x) / ReduceSum(Exp(x))."""
    total = wiring.reader(exp, "ReduceSum")
    divide = wiring.after(total, "Div")
    if not (total and divide and divide.node.input(0) is exp.node.writes[0]):
        return None
    return Match([exp, total, divide], exp.node.inputs, {"axes": total.node.attrs.get("axes", ())})


def mish(tanh: Step, wiring: Wiring) -> Match | None:
    """x * Tanh(Softplus(x)), where the Softplus may be Log(1 + Exp(x))."""
    first = wiring.before(tanh, "Softplus", "Log")
    members = [first]
    if first and first.node.op == "Log":
        add = wiring.before(first, "Add")
        members = [wiring.maker(wiring.with_scalar(add, "Add", 1), "Exp"), add, first]
    mul = wiring.after(tanh, "Mul")
    if not (members[0] and mul and wiring.other(mul, tanh) is members[0].node.input(0)):
        return None
    return Match([*filter(None, members), tanh, mul], members[0].node.inputs)


def clamp(high: Step, wiring: Wiring) -> Match | None:
    """Min and Max with constant scalars, one after the other. `first` is the operator that comes first."""
    low = wiring.before(high, "Max") or wiring.after(high, "Max")
    if low is None:
        return None
    members = [low, high] if low.node.writes[0] in high.node.reads else [high, low]
    bounds = [step.node.input(1) for step in members if len(step.node.inputs) == 2]
    if len(bounds) < 2 or not all(
        bound and wiring.is_constant(bound) and bound.elements == 1 for bound in bounds
    ):
        return None
    return Match(members, members[0].node.inputs[:1], {"first": members[0].node.op})
