"""Propose, check, and keep what helped.

A rewrite is first tried on an excerpt, where its own nodes may be rewritten in turn. Then the patches for
all nodes are checked together in the whole model, and each that fails there gives way to its next.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace

from opcheck.analysis import GRAVITY
from opcheck.graph import Node
from opcheck.remedy.draft import Draft
from opcheck.remedy.patch import Patch, excerpt, patched
from opcheck.remedy.rewrites import FUSIONS, rewrites_for
from opcheck.rules import Finding

Path = tuple[tuple[str, str], ...]  # each operator that was rewritten on the way here, and by what

_MOST_DEPTH = 4
_MOST_ROUNDS = 8  # checks of the whole model, after which a patch that fails has no successor
_MOST_NODES = 400  # in place of one


@dataclass
class Search:
    approximate: bool = False
    settle: bool = False  # for what would fail, a fallback will do
    _failed: set[Hashable] = field(default_factory=set)  # models repeat their blocks

    def mend(self, draft: Draft) -> tuple[Draft, dict[Node, Patch]]:
        """The better draft, and the patch that was kept for each node with a finding."""
        wanted = [
            name for name, f in draft.troubles.items() if not self.settle or f.severity == "unsupported"
        ]
        offers = {draft.makers[name]: self._offers(draft, draft.makers[name], ()) for name in wanted}
        chosen: dict[Node, Patch] = {}
        waiting, rounds = list(offers), 0
        while True:
            for node in waiting:
                chosen.pop(node, None)
                if rounds < _MOST_ROUNDS and (patch := next(offers[node], None)):
                    chosen[node] = patch
            # Of two patches for one node, that of a group wins.
            trial = patched(
                draft, (chosen[n] for n in sorted(chosen, key=lambda n: chosen[n].replaced is not n))
            )
            used = {node: patch for node, patch in chosen.items() if _is_there(patch, trial)}
            if not (waiting := self._failures(draft, trial, used)):
                return trial, used
            rounds += 1

    def _offers(self, draft: Draft, node: Node, path: Path) -> Iterator[Patch]:
        """Patches that pass by themselves, in the order of preference."""
        if path and node.op != path[-1][0] and node.op in dict(path):
            return  # it has gone in a circle
        only_fusions = draft.troubles[node.writes[0].name].rule == "missed-fusion"  # others would hide it
        for rewrite in rewrites_for(node, self.approximate):
            if (node.op, rewrite.name) in path or (only_fusions and rewrite not in FUSIONS):
                continue
            onward = (*path, (node.op, rewrite.name))
            for variant, patch in enumerate(rewrite.patches(draft, node)):
                attempt = (_signature(draft, node), onward, variant)
                if attempt not in self._failed and (done := self._finished(draft, patch, onward)):
                    yield done
                else:
                    self._failed.add(attempt)

    def _finished(self, draft: Draft, patch: Patch, path: Path) -> Patch | None:
        """The patch, with each of its own nodes that has a finding rewritten too."""
        trial = excerpt(draft, patch)
        inner = []
        for name in (name for name, finding in trial.troubles.items() if not self._allows(finding)):
            offers = self._offers(trial, trial.makers[name], path)
            if len(path) >= _MOST_DEPTH or not (found := next(offers, None)):
                return None
            inner.append(found)
        graph = patched(trial, inner).proto.graph
        if len(graph.node) > _MOST_NODES:
            return None
        return replace(
            patch,
            nodes=list(graph.node),
            constants=[tensor for tensor in graph.initializer if tensor.name not in draft.tensors],
            rewrites=tuple(dict.fromkeys(name for p in (patch, *inner) for name in p.rewrites)),
        )

    def _allows(self, finding: Finding) -> bool:
        return finding.rule == "missed-fusion" or (self.settle and finding.severity == "fallback")

    def _failures(self, draft: Draft, trial: Draft, chosen: dict[Node, Patch]) -> list[Node]:
        """The nodes whose patch left their finding, has one of its own, or gave one to a neighbour."""
        owners = {name: node for node, p in chosen.items() for new in p.nodes for name in new.output if name}
        failed: dict[Node, None] = {}
        for name, finding in trial.troubles.items():
            before, owner = draft.troubles.get(name), owners.get(name)
            if owner:
                old = draft.troubles[owner.writes[0].name]
                if not self._allows(finding) or GRAVITY[finding.severity] >= GRAVITY[old.severity]:
                    failed[owner] = None
            elif draft.makers.get(name) in chosen:
                failed[draft.makers[name]] = None
            elif GRAVITY[finding.severity] > GRAVITY[before.severity if before else "warning"]:
                failed |= dict.fromkeys(_nearest(trial, name, owners))
        return list(failed)


def _is_there(patch: Patch, trial: Draft) -> bool:
    """A patch of several nodes may have replaced the same node, or made this one needless."""
    maker = trial.makers.get(patch.nodes[-1].output[0])
    return maker is not None and maker.name == patch.nodes[-1].name


def _nearest(draft: Draft, name: str, owners: dict[str, Node]) -> list[Node]:
    seen = {name}
    while not (found := [owners[name] for name in seen if name in owners]):
        touching = (
            {t.name for t in node.reads + node.writes if t not in draft.constants} for node in draft.nodes
        )
        wider = seen.union(*(names for names in touching if not seen.isdisjoint(names)))
        if wider == seen:
            return list(owners.values())
        seen = wider
    return found


def _signature(draft: Draft, node: Node) -> Hashable:
    operands = tuple(t and (t.dtype, t.shape, t.value, t in draft.constants) for t in node.inputs)
    return node.op, tuple(node.attrs.items()), operands, len(node.writes)
