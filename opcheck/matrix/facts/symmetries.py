"""Facts that compare one part of an ONNX node's settings or shapes with another."""

from collections.abc import Iterable
from typing import Any

from opcheck.graph import Tensor
from opcheck.matrix.facts.deriving import derived, known, shape_of
from opcheck.matrix.facts.fact import Fact, Subject


def _halves_agree(values: Any) -> bool:
    half = len(known(values)) // 2
    return bool(values[:half] == values[half:])


def _directions_agree(subject: Subject) -> bool:
    attrs = subject.node.attrs
    names = ("activations", "activation_alpha", "activation_beta")
    return attrs.get("direction") != "bidirectional" or all(_halves_agree(attrs.get(n, ())) for n in names)


def _pads_are_below_kernel(subject: Subject) -> bool:
    kernel, dilations, pads = (known(subject.node.attrs[n]) for n in ("kernel_shape", "dilations", "pads"))
    spans = [(size - 1) * dilation + 1 for size, dilation in zip(kernel, dilations, strict=False)]
    return all(pad < span for pad, span in zip(pads, spans * 2, strict=False))


def _splits_evenly(subject: Subject) -> bool:
    node = subject.node
    if "split" in node.attrs:
        return len(set(known(node.attrs["split"]))) <= 1
    return bool(known(shape_of(subject)[node.attrs["axis"]]) % len(node.outputs) == 0)


def _spread(subject: Subject) -> tuple[str, ...]:
    result = shape_of(subject, "out")

    def kind(tensor: Tensor) -> str:
        shape = (1,) * (len(result) - known(tensor.rank)) + known(tensor.shape)
        if shape == result:
            return "whole"
        if all(known(size) == 1 for size in shape[:1] + shape[2:]) or shape == (*result[:2], 1, 1):
            return "a scalar" if tensor.elements == 1 else "per channel"
        return "another way"

    return tuple(map(kind, subject.node.reads))


def _equation_features(subject: Subject) -> tuple[str, ...]:
    equation = str(subject.node.attrs.get("equation", ""))
    terms = [[letter for letter in term if letter.isalpha()] for term in equation.split("->")[0].split(",")]
    features = {
        "an ellipsis": "..." in equation,
        "a diagonal": any(len(set(term)) < len(term) for term in terms),
        "capitals": equation != equation.lower(),
    }
    return tuple(name for name, found in features.items() if found)


def _fixed_sizes(tensors: Iterable[Tensor | None]) -> tuple[int, ...]:
    return tuple(size for t in tensors if t for size in t.shape or () if isinstance(size, int))


FACTS = {
    "fixed_area": derived(
        "the size of the last two axes",
        lambda s: all(isinstance(size, int) for size in shape_of(s)[-2:]),
        ("dynamic", "fixed"),
    ),
    "fixed_axis": derived(
        "the size along the axis",
        lambda s: isinstance(shape_of(s)[s.node.attrs["axis"]], int),
        ("dynamic", "fixed"),
    ),
    "pads.symmetric": derived(
        "the padding", lambda s: _halves_agree(s.node.attrs["pads"]), ("asymmetric", "symmetric")
    ),
    "pads.uniform": derived(
        "the padding",
        lambda s: len(set(known(s.node.attrs["pads"]))) <= 1,
        ("uneven", "the same on all sides"),
    ),
    "pads.below_kernel": derived(
        "the padding", _pads_are_below_kernel, ("as large as the kernel", "smaller than the kernel")
    ),
    "directions_agree": derived(
        "each activation", _directions_agree, ("different in reverse", "the same in both directions")
    ),
    "equal_parts": derived("the split", _splits_evenly, ("uneven", "even")),
    "spread": derived("the way that each input is broadcast", _spread),
    "equation.features": Fact("each feature of the equation", _equation_features),
    "fixed_size.inputs": Fact("each fixed dimension of the inputs", lambda s: _fixed_sizes(s.node.inputs)),
    "fixed_size.outputs": Fact("each fixed dimension of the outputs", lambda s: _fixed_sizes(s.node.outputs)),
}
