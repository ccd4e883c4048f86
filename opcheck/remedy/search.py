"""Propose, check, and keep what helped.

A rewrite is first tried on an excerpt, where its own nodes may be rewritten in turn. Then the patches for
all nodes are checked together in the whole model, and each that fails there gives way to its next.
"""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count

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
class _Case:
    """A node that is to be rewritten."""

    finding: Finding
    offers: Iterator[Patch]
    patch: Patch | None = None
    because_of: Collection[Node] = ()  # the nodes whose patches gave it its finding


@dataclass
class Search:
    approximate: bool = False
    settle: bool = False  # for what would fail, a fallback will do
    _failed: set[Hashable] = field(default_factory=set)  # models repeat their blocks

    def mend(self, draft: Draft, path: Path = ()) -> tuple[Draft, dict[Node, Patch]]:
        """The better draft, and the patch that was kept for each node."""
        cases = {
            draft.makers[name]: _Case(finding, self._offers(draft, draft.makers[name], finding, path))
            for name, finding in draft.troubles.items()
            if (not self._allows(finding) if path else not self.settle or finding.severity == "unsupported")
        }
        waiting = list(cases)
        for rounds in count():
            for node in waiting:
                cases[node].patch = next(cases[node].offers, None) if rounds < _MOST_ROUNDS else None
                if path and cases[node].patch is None:
                    return draft, {}  # an excerpt must be mended whole
            changed = set(waiting)
            cases = {node: case for node, case in cases.items() if changed.isdisjoint(case.because_of)}
            chosen = {node: case.patch for node, case in cases.items() if case.patch}
            # Of two patches for one node, that of a group wins.
            trial = patched(
                draft, (chosen[n] for n in sorted(chosen, key=lambda n: chosen[n].replaced is not n))
            )
            chosen = {node: patch for node, patch in chosen.items() if _is_there(patch, trial)}
            if not chosen or not (waiting := self._unsettled(draft, trial, cases, chosen, path)):
                break
        return trial if chosen else draft, chosen

    def _unsettled(
        self, draft: Draft, trial: Draft, cases: dict[Node, _Case], chosen: dict[Node, Patch], path: Path
    ) -> list[Node]:
        """The nodes whose patch left their finding or has one of its own, and neighbours that gained one."""
        owners = {name: node for node, p in chosen.items() for new in p.nodes for name in new.output if name}
        unsettled: list[Node] = []
        for name, finding in trial.troubles.items():
            node, before = draft.makers.get(name), draft.troubles.get(name)
            if owner := owners.get(name) or (node in chosen and node):
                is_milder = GRAVITY[finding.severity] < GRAVITY[cases[owner].finding.severity]
                unsettled += [] if is_milder and self._allows(finding) else [owner]
            elif node and finding.rule != "missed-fusion" and _is_graver(finding, before):
                causes = _nearest(trial, name, owners)
                if node in cases:
                    unsettled += causes
                else:
                    cases[node] = _Case(finding, self._offers(draft, node, finding, path), None, causes)
                    unsettled.append(node)
        return list(dict.fromkeys(unsettled))

    def _offers(self, draft: Draft, node: Node, finding: Finding, path: Path) -> Iterator[Patch]:
        """Patches that pass by themselves, in the order of preference."""
        if len(path) >= _MOST_DEPTH or (path and node.op != path[-1][0] and node.op in dict(path)):
            return  # too far, or in a circle
        for patch, small, attempt, onward in self._proposals(draft, node, finding, path):
            if done := self._finished(draft, patch, small, onward):
                yield done
            else:
                self._failed.add(attempt)

    def _proposals(
        self, draft: Draft, node: Node, finding: Finding, path: Path
    ) -> Iterator[tuple[Patch, Draft, Hashable, Path]]:
        """One that leaves the same operator with a finding is a detour, and waits for the others."""
        detours = []
        only_fusions = finding.rule == "missed-fusion"  # others would hide it
        for rewrite in rewrites_for(node, self.approximate):
            if (node.op, rewrite.name) in path or (only_fusions and rewrite not in FUSIONS):
                continue
            onward = (*path, (node.op, rewrite.name))
            for variant, patch in enumerate(rewrite.patches(draft, node)):
                if (attempt := (_signature(draft, node), onward, variant)) in self._failed:
                    continue
                small = excerpt(draft, patch)
                if all(small.makers[name].op != node.op for name in small.troubles):
                    yield patch, small, attempt, onward
                elif not variant:
                    detours.append((patch, small, attempt, onward))
                else:
                    self._failed.add(attempt)
        yield from detours

    def _finished(self, draft: Draft, patch: Patch, small: Draft, path: Path) -> Patch | None:
        """The patch, with each of its own nodes that has a finding rewritten too."""
        trial, inner = self.mend(small, path)
        graph = trial.proto.graph
        if len(graph.node) > _MOST_NODES or not all(map(self._allows, trial.troubles.values())):
            return None
        return replace(
            patch,
            nodes=list(graph.node),
            constants=[tensor for tensor in graph.initializer if tensor.name not in draft.tensors],
            rewrites=tuple(dict.fromkeys(name for p in (patch, *inner.values()) for name in p.rewrites)),
        )

    def _allows(self, finding: Finding) -> bool:
        return finding.rule == "missed-fusion" or (self.settle and finding.severity == "fallback")


def _is_graver(finding: Finding, before: Finding | None) -> bool:
    return before is None or GRAVITY[finding.severity] > GRAVITY[before.severity]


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
