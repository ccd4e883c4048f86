"""The tensors that pass between the target and its fallback device.

A model's inputs start on the fallback device and its outputs end there, so those cost nothing more.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec import Struct

from opcheck.analysis.flow import Build, Flow, Step
from opcheck.graph import Key, Tensor


class Crossing(Struct, frozen=True):
    graph: int
    tensor: str
    onto_target: bool
    bytes: int | None  # None if a size is open
    from_type: str | None
    to_type: str | None


@dataclass(eq=False)
class Island:
    """Steps that fall back and touch each other, or a layer that the compiler adds."""

    keys: list[Key] = field(default_factory=list)
    crossings: dict[tuple[Tensor, bool], Crossing] = field(default_factory=dict)

    @property
    def is_inside(self) -> bool:
        """Whether it both takes from the target and gives to it."""
        return len({crossing.onto_target for crossing in self.crossings.values()}) == 2


def find_islands(flow: Flow, build: Build) -> list[Island]:
    if not any(step.placement == "fallback" or step.detours for step in flow.steps):
        return []
    makers = {tensor: step for step in flow.steps for tensor in step.node.writes}
    edges = [
        (makers[tensor], tensor, step)
        for step in flow.steps
        for tensor in step.node.reads
        if tensor in makers and not build.is_constant(tensor)
        if "unsupported" not in (step.placement, makers[tensor].placement)
    ]
    islands = _connected(flow, edges)
    added: dict[Step, Island] = {step: Island([*step.keys]) for step in flow.steps if step.detours}

    def cross(island: Island, tensor: Tensor, onto_target: bool) -> None:
        island.crossings[tensor, onto_target] = _crossing(flow.graph, tensor, onto_target, build)

    for maker, tensor, reader in edges:
        if (maker in islands) != (reader in islands):
            cross(islands.get(maker) or islands[reader], tensor, maker in islands)
        elif maker in added:
            cross(added[maker], tensor, True)
    for step, island in added.items():
        for tensor in step.node.writes[:1]:
            cross(island, tensor, False)
    return [*dict.fromkeys(islands.values()), *added.values()]


def _connected(flow: Flow, edges: list[tuple[Step, Tensor, Step]]) -> dict[Step, Island]:
    neighbours: dict[Step, list[Step]] = {step: [] for step in flow.steps if step.placement == "fallback"}
    for maker, _, reader in edges:
        if maker in neighbours and reader in neighbours:
            neighbours[maker].append(reader)
            neighbours[reader].append(maker)
    islands: dict[Step, Island] = {}
    for first in neighbours:
        island, waiting = Island(), [first]
        for step in waiting:  # it grows
            if step not in islands:
                islands[step] = island
                island.keys += step.keys
                waiting += neighbours[step]
    return islands


def _crossing(graph: int, tensor: Tensor, onto_target: bool, build: Build) -> Crossing:
    """The target holds a float tensor in the type of the build, and the fallback device in the model's."""
    own = tensor.dtype
    there = build.dtype if own is None or own.startswith("fp") else own
    count, bits = tensor.elements, re.search(r"\d+", there)
    size = None if count is None else -(-count * (int(bits[0]) if bits else 8) // 8)
    types = (own, there) if onto_target else (there, own)
    return Crossing(graph, tensor.name, onto_target, 0 if build.target.matrix.shares_memory else size, *types)


def crossings_of(islands: list[Island]) -> Iterator[Crossing]:
    """A tensor that two islands read is copied once."""
    yield from {key: crossing for island in islands for key, crossing in island.crossings.items()}.values()
