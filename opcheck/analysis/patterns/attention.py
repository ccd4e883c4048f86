"""Scaled dot-product attention."""

from opcheck.analysis.flow import Step
from opcheck.analysis.patterns.wiring import Match, Wiring
from opcheck.graph import Tensor


def attention(softmax: Step, wiring: Wiring) -> Match | None:
    """MatMul, any scale and mask, Softmax over the last axis, MatMul; with the Transposes around them."""
    data = softmax.node.input(0)
    if data is None or data.rank is None or softmax.node.attrs.get("axis") not in (-1, data.rank - 1):
        return None
    scores = _scores(data, wiring, depth=3)
    flipped = wiring.after(softmax, "Transpose")
    weighing = wiring.after(flipped or softmax, "MatMul")
    if scores is None or weighing is None:
        return None
    core = [*scores, softmax, *filter(None, [flipped]), weighing]
    heads = [step for tensor in scores[0].node.reads + weighing.node.reads for step in _head(tensor, wiring)]
    members = [step for step in heads if step not in core] + core
    if (merging := wiring.after(weighing, "Transpose")) and wiring.after(merging, "Reshape"):
        members.append(merging)
    made = {tensor for step in members for tensor in step.node.writes}
    return Match(members, [tensor for step in members for tensor in step.node.reads if tensor not in made])


def _scores(tensor: Tensor, wiring: Wiring, depth: int) -> list[Step] | None:
    """The steps from a product of two variables to this tensor."""
    if product := wiring.maker(tensor, "MatMul"):
        return None if any(map(wiring.is_constant, product.node.reads)) else [product]
    step = wiring.maker(tensor, "Add", "Div", "Mul", "Where") if depth else None
    for operand in step.node.reads if step else ():
        if step and (earlier := _scores(operand, wiring, depth - 1)):
            return [*earlier, step]
    return None


def _head(tensor: Tensor, wiring: Wiring) -> list[Step]:
    """The Transpose that splits an operand into heads, and a scale after it, if nothing else reads them."""
    scale = wiring.maker(tensor, "Div", "Mul")
    split = wiring.before(scale, "Transpose") or wiring.maker(tensor, "Transpose")
    steps = [step for step in (split, scale) if split and step]
    return steps if all(wiring.after(step, "Div", "MatMul", "Mul") for step in steps) else []
