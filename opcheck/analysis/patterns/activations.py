"""Activations that exporters spell out."""

import math

from opcheck.analysis.flow import Step
from opcheck.analysis.patterns.wiring import Match, Wiring


def gelu(erf: Step, wiring: Wiring) -> Match | None:
    """x * (1 + Erf(x / sqrt 2)) * 0.5. `scaling` is Div or Mul; `halves` is gate, input or result."""
    scaling, add = wiring.before(erf, "Div", "Mul"), wiring.after(erf, "Add")
    x = wiring.scaled(scaling, math.sqrt(0.5))
    if not (x and scaling and add and wiring.with_scalar(add, "Add", 1)):
        return None
    if not (product := wiring.product(add, x, 0.5)):
        return None
    return Match([scaling, erf, add, *product[0]], [x], {"scaling": scaling.node.op, "halves": product[1]})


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
    return Match([add, gate, *product[0]], [x]) if product else None
