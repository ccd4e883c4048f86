"""What a fact is, and what it is about."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct

from opcheck.graph import Model, Node, Tensor


@dataclass(slots=True)
class Subject:
    """A node as the toolchain sees it. For a limit on the whole model, a node with the model's operands."""

    node: Node
    model: Model
    chip: str
    dtype: str
    options: Mapping[str, Any]
    constants: Container[Tensor]  # those that the toolchain computes when it builds
    makers: Mapping[Tensor, Node]  # after folding and fusing
    readers: Mapping[Tensor, list[Node]]

    def is_constant(self, tensor: Tensor) -> bool:
        return tensor.stored or tensor in self.constants


class Fact(Struct, frozen=True):
    label: str  # reads on in "Requires ... to be at most 7"
    read: Callable[[Subject], Any]  # a value; several, in a tuple; None if it does not apply; or UNKNOWN
    topic: Literal["chip", "type", "opset", "dynamic", "other"] = "other"
    states: tuple[str, str] | None = None  # words for false and true
    show: Callable[[Subject], str] | None = None  # what was found, where the bare value says too little

    def values(self, subject: Subject) -> tuple[Any, ...]:
        value = self.read(subject)
        return value if isinstance(value, tuple) else () if value is None else (value,)
