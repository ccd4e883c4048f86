"""Attention, for converters that match it to the letter. In a form, T0213 is a Transpose."""

from opcheck.analysis.flow import Step
from opcheck.analysis.patterns.wiring import Match, Wiring
from opcheck.graph import Tensor

_LAYOUT = ("Gather", "Reshape", "Slice", "Squeeze", "Transpose", "Unsqueeze")
# By what lies between the value's projection and its product.
_HEADS = {
    "Reshape T0213": "separate",
    "Reshape T20314 Gather": "packed",
    "Reshape T20314 Slice Squeeze": "packed",
}
_TIME_FIRST = ("Gather Reshape T102", "Reshape T102 Reshape")


def dot_product_attention(softmax: Step, wiring: Wiring) -> Match | None:
    """Two MatMuls around a Softmax.

    `form` is what is done to the query, the key and the scores, such as `Mul|T0132 Mul|Add`. A constant
    mask is `Bias`, and one of zeros is left out.
    """
    scores = _back(softmax.node.input(0), wiring, "Add", "Div", "Mul")
    product = wiring.maker(_source(scores, softmax.node.input(0), wiring), "MatMul")
    weighing = wiring.after(softmax, "MatMul")
    if not product or not weighing or len(product.node.reads) != 2 or len(weighing.node.reads) != 2:
        return None
    query, scaled = (_back(tensor, wiring, "Div", "Mul") for tensor in product.node.reads)
    flip = _back(_source(scaled, product.node.reads[1], wiring), wiring, "Reshape", "Transpose")
    key = flip[-3 if _spelled(flip[-3:]) == "Reshape T021 Reshape" else -1 :] + scaled
    members = [*query, *key, product, *scores, softmax, weighing]
    inputs = [_source(query, product.node.reads[0], wiring), _source(key, product.node.reads[1], wiring)]
    kept = [step for step in scores if not _adds_zeros(step, wiring)]
    is_fixed = all(any(map(wiring.is_constant, step.node.reads)) for step in kept)
    form = "|".join(map(_spelled, (query, key, kept))).replace("Add", "Bias" if is_fixed else "Add")
    return Match(members, [*inputs, weighing.node.reads[1]], {"form": form})


def multi_head_attention(softmax: Step, wiring: Wiring) -> Match | None:
    """A dot-product attention between linear layers, with the nodes that make its heads.

    Its `form` begins with `separate:` for three projections or `packed:` for one. It is `time-first` for
    PyTorch's own layer.
    """
    core = dot_product_attention(softmax, wiring)
    if core is None:
        return None
    heads = [_back(tensor, wiring, *_LAYOUT) for tensor in core.inputs]
    inputs = [_source(head, tensor, wiring) for head, tensor in zip(heads, core.inputs, strict=True)]
    merged = wiring.after(wiring.after(core.members[-1], "Transpose"), "Reshape")
    if not wiring.after(merged, "Gemm", "MatMul") or not all(_is_projected(x, wiring) for x in inputs):
        return None
    value = _spelled(heads[2])
    form = "time-first" if value.endswith(_TIME_FIRST) else f"{_HEADS.get(value)}:{core.attrs['form']}"
    members = dict.fromkeys(step for head in heads for step in head)
    return Match([*members, *core.members], inputs, {"form": form})


def _back(tensor: Tensor | None, wiring: Wiring, *ops: str) -> list[Step]:
    """The run of these operators that ends in the tensor, in running order."""
    steps: list[Step] = []
    while step := wiring.maker(tensor, *ops):
        steps.insert(0, step)
        tensor = _data(step, wiring)
    return steps


def _data(step: Step, wiring: Wiring) -> Tensor | None:
    return next((tensor for tensor in step.node.reads if not wiring.is_constant(tensor)), None)


def _source(steps: list[Step], result: Tensor | None, wiring: Wiring) -> Tensor | None:
    return _data(steps[0], wiring) if steps else result


def _adds_zeros(step: Step, wiring: Wiring) -> bool:
    constants = filter(wiring.is_constant, step.node.reads)
    return step.node.op == "Add" and any(tensor.value and not any(tensor.value) for tensor in constants)


def _is_projected(tensor: Tensor | None, wiring: Wiring) -> bool:
    linear = wiring.maker(_source(_back(tensor, wiring, "Add"), tensor, wiring), "Gemm", "MatMul")
    return bool(linear and all(map(wiring.is_constant, linear.node.reads[1:])))


def _spelled(steps: list[Step]) -> str:
    return " ".join(
        "T" + "".join(map(str, step.node.attrs.get("perm", ())))
        if step.node.op == "Transpose"
        else step.node.op
        for step in steps
    )
