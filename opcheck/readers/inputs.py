"""Match the shapes that a user gave to a model's inputs."""

from collections.abc import Iterable, Mapping, Sequence

from opcheck.errors import OpcheckError, suggestion
from opcheck.graph import Tensor, show_shape

InputShapes = Mapping[str, Sequence[int]]  # the name "" stands for a model's only input


def require_inputs(inputs: Sequence[Tensor], names: Iterable[str]) -> None:
    known = [tensor.name for tensor in inputs]
    for name in names:
        if not name and len(known) != 1:
            raise OpcheckError(f"an input shape needs the input's name; {suggestion('', known)}")
        if name and name not in known:
            raise OpcheckError(f"the model has no input '{name}'; {suggestion(name, known)}")


def match_inputs(inputs: Sequence[Tensor], shapes: InputShapes) -> dict[Tensor, tuple[int, ...]]:
    """Names that the model lacks are passed over; `require_inputs` refuses them."""
    by_name = {tensor.name: tensor for tensor in inputs}
    matched = {}
    for name, sizes in shapes.items():
        tensor = inputs[0] if not name and len(inputs) == 1 else by_name.get(name)
        if tensor is None:
            continue
        if not all(isinstance(size, int) and 0 <= size < 2**63 for size in sizes):
            raise OpcheckError(f"the shape for input '{tensor.name}' must be whole numbers, 0 or more")
        if tensor.shape and len(tensor.shape) != len(sizes):
            raise OpcheckError(
                f"input '{tensor.name}' is {show_shape(tensor.shape)}, "
                f"so it cannot take the {len(sizes)} dimensions {show_shape(tuple(sizes))}"
            )
        matched[tensor] = tuple(sizes)
    return matched
