"""New nodes that make the same tensors as an old one, under the same names. So patches never conflict."""

from collections.abc import Callable, Iterable, MutableSequence
from dataclasses import dataclass
from typing import Any, TypeVar

import onnx

from opcheck.graph import Node
from opcheck.readers.onnx.scope import bodies, captured_names
from opcheck.remedy.draft import Draft
from opcheck.remedy.weights import copied

T = TypeVar("T")


@dataclass(frozen=True)
class Patch:
    replaced: Node
    nodes: list[onnx.NodeProto]
    constants: list[onnx.TensorProto]
    rewrites: tuple[str, ...]  # the first was applied to the model, and the others to its result


def patched(draft: Draft, patches: Iterable[Patch]) -> Draft:
    by_node = {patch.replaced: patch for patch in patches}
    if not by_node:
        return draft
    model = copied(draft.proto)
    del model.graph.node[:]
    for node in draft.nodes:
        patch = by_node.get(node)
        model.graph.node.extend(patch.nodes if patch else [draft.proto.graph.node[node.key[1]]])
        model.graph.initializer.extend(patch.constants if patch else [])
    model.ir_version = max(model.ir_version, 4)  # before that, each initialiser had to be an input too
    prune(model.graph)
    return Draft(model, draft.goal)


def excerpt(draft: Draft, patch: Patch) -> Draft:
    """The patch as a model of its own, which takes a millisecond or two to check."""
    own = {name for node in patch.nodes for name in node.output} | {c.name for c in patch.constants}
    names = dict.fromkeys(name for node in patch.nodes for name in node.input if name and name not in own)
    stored = {name: draft.stored(draft.tensors[name]) for name in names}
    model = draft.holding(
        patch.nodes,
        (draft.tensors[n] for n in names if stored[n] is None),
        [t for t in patch.replaced.writes if t.name in own],
    )
    model.graph.initializer.extend([*patch.constants, *(t for t in stored.values() if t is not None)])
    return Draft(model, draft.goal)


def prune(graph: onnx.GraphProto) -> None:
    """Remove what no output needs. The nodes must be in running order."""
    needed = {value.name for value in graph.output}
    for node in reversed(graph.node):
        if not needed.isdisjoint(node.output):
            needed.update(filter(None, node.input), captured_names(bodies(node.attribute)))
    unused = {tensor.name for tensor in graph.initializer} - needed
    keep(graph.node, lambda node: not needed.isdisjoint(node.output))
    keep(graph.initializer, lambda tensor: tensor.name in needed)
    keep(graph.input, lambda value: value.name not in unused)
    keep(graph.value_info, lambda value: value.name in needed)


def keep(items: MutableSequence[T], wanted: Callable[[T], Any]) -> None:
    for position in reversed(range(len(items))):
        if not wanted(items[position]):
            del items[position]
