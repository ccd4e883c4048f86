"""The working copy of a graph that the passes rewrite. The model itself is never changed."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from opcheck.graph import Key, Model, Node, Tensor
from opcheck.matrix import Placement, Subject, Target


@dataclass(eq=False, slots=True)
class Step:
    """One operation of the built model."""

    node: Node
    keys: list[Key]  # the nodes of the file that it stands for
    placement: Placement = "unknown"
    spared: list[Key] = field(default_factory=list)  # members that stay on the target whatever the rest does
    splits_into: list[str] = field(default_factory=list)
    detours: bool = False  # the compiler adds a layer after it that falls back


@dataclass
class Flow:
    graph: int
    steps: list[Step]  # in running order
    outputs: list[Tensor]


@dataclass
class Build:
    """A model on its way through one toolchain."""

    model: Model
    target: Target
    dtype: str
    options: Mapping[str, Any]
    registered: Collection[str] = ()  # operators whose kernels the application brings
    constants: set[Tensor] = field(default_factory=set)  # computed while building
    folded_as: dict[Key, str] = field(default_factory=dict)
    makers: dict[Tensor, Node] = field(default_factory=dict)
    readers: dict[Tensor, list[Node]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.original = self.model  # `model` may be replaced by its translation

    def connect(self, flow: Flow) -> None:
        for step in flow.steps:
            self.makers.update(dict.fromkeys(step.node.writes, step.node))
            for tensor in step.node.reads:
                self.readers.setdefault(tensor, []).append(step.node)

    def is_constant(self, tensor: Tensor) -> bool:
        return tensor.stored or tensor in self.constants

    def subject(self, node: Node) -> Subject:
        chip = self.target.chip_name
        return Subject(
            node, self.model, chip, self.dtype, self.options, self.constants, self.makers, self.readers
        )
