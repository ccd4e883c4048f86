"""Facts that compare one part of an ONNX node's settings or shapes with another."""

from collections.abc import Iterable
from typing import Any

from opcheck.graph import Tensor
from opcheck.matrix.facts.deriving import derived, known, shape_of
from opcheck.matrix.facts.fact import Fact, Subject

_UNEQUAL = ("different", "equal")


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
    "pads.symmetric": derived(
        "the pads before and after", lambda s: _halves_agree(s.node.attrs["pads"]), _UNEQUAL
    ),
    "pads.uniform": derived("all pads", lambda s: len(set(known(s.node.attrs["pads"]))) <= 1, _UNEQUAL),
    "pads.below_kernel": derived(
        "each pad", _pads_are_below_kernel, ("as large as the kernel", "smaller than the kernel")
    ),
    "directions_agree": derived("the activations of the two directions", _directions_agree, _UNEQUAL),
    "equal_parts": derived("the sizes of the parts", _splits_evenly, _UNEQUAL),
    "spread": derived("the way that each input is broadcast", _spread),
    "equation.features": Fact("each feature of the equation", _equation_features),
    "fixed_size.inputs": Fact("each fixed dimension of the inputs", lambda s: _fixed_sizes(s.node.inputs)),
    "fixed_size.outputs": Fact("each fixed dimension of the outputs", lambda s: _fixed_sizes(s.node.outputs)),
}
