"""Show a user's own log on the model's nodes, beside the prediction."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from opcheck.checking import Result
from opcheck.errors import OpcheckError
from opcheck.graph import Key, Model
from opcheck.lab.logs import Reading
from opcheck.lab.logs.naming import Names
from opcheck.lab.toolchains import Layer
from opcheck.lab.verify import both_placements
from opcheck.matrix import Catalog, Placement, Target
from opcheck.text import plural

_OFF = ("fallback", "unsupported")
_HOT = 0.2
# Logged and predicted. A compiler cannot tell that what falls back has no kernel on the board.
_COMPATIBLE = {("fallback", "unsupported"), ("native", "folded")}


class LoggedNode(Struct):
    graph: int
    index: int
    name: str
    op: str
    predicted: Placement
    logged: Placement | None  # None where the log does not tell
    added: str | None  # the layer that the compiler added here, if that is what falls back
    said: str = ""
    share: float | None = None  # of the time
    differs: bool = False


class HotSpot(Struct, frozen=True):
    op: str  # as the log names it
    share: float
    layers: int
    slowest: str


class Observation(Struct, frozen=True, kw_only=True):
    schema: Literal[1] = 1
    model: str
    log: str
    target: str
    version: str
    dtype: str
    agrees: bool
    notes: list[str]
    hot_spots: list[HotSpot]
    nodes: list[LoggedNode]


def target_for(reading: Reading, spec: str | None, catalog: Catalog) -> Target:
    """With no version, that of the log, as far as there is a matrix for it."""
    if not (spec := spec or reading.target):
        raise OpcheckError(f"{reading.kind} does not tell the chip; name it with --target")
    if "@" not in spec and reading.version:
        with suppress(OpcheckError):
            return catalog.find(f"{spec}@{reading.version}")
    return catalog.find(spec)


def observe(model: Model, result: Result, reading: Reading) -> Observation:
    names, notes = Names(model), [*reading.notes]
    nodes = {
        (n.graph, n.index): LoggedNode(n.graph, n.index, n.name, n.op, n.predicted, n.compiled, n.added)
        for n in both_placements(result, names.labelled(reading))
    }
    found = [(layer, names.find(layer.name)) for layer in reading.layers]
    _refuse_another_models(found, result)
    mentioned = {key for _, key in found}
    for key, node in nodes.items():
        if node.logged == "native" and not reading.is_complete and key not in mentioned:
            node.logged = None
        elif node.logged == "native" and node.predicted == "folded":
            node.logged = "folded"
    total = sum(layer.microseconds or 0 for layer in reading.layers)
    for layer, node in ((layer, nodes[key]) for layer, key in found if key):
        node.said = node.said or layer.reason
        node.share = (node.share or 0) + (layer.microseconds or 0) / total if total else None
    unplaced = [layer for layer, key in found if not key and layer.placement != "native"]
    doubts = list(_place_by_operator(unplaced, nodes, notes))
    for node in nodes.values():
        node.differs = (
            node.logged not in (None, node.predicted) and (node.logged, node.predicted) not in _COMPATIBLE
        )
    predicted_off = sum(node.predicted in _OFF for node in nodes.values())
    if reading.off_target is not None and reading.off_target != predicted_off:
        doubts.append(
            f"The log counts {plural(reading.off_target, 'node')} off the target, not {predicted_off}."
        )
    elif reading.off_target is not None:
        notes.append(f"The log counts {plural(predicted_off, 'node')} off the target, as predicted.")
    return Observation(
        model=result.model,
        log=reading.kind,
        target=result.target,
        version=result.version,
        dtype=result.dtype,
        agrees=not doubts and not any(node.differs for node in nodes.values()),
        notes=notes + doubts,
        hot_spots=_hot_spots(reading.layers, total),
        nodes=list(nodes.values()),
    )


def _refuse_another_models(found: list[tuple[Layer, Key | None]], result: Result) -> None:
    named = [
        (layer.name, key) for layer, key in found if layer.name and "ExecutionProvider" not in layer.name
    ]
    if len(named) > 2 and any(node.name for node in result.nodes) and not any(key for _, key in named):
        raise OpcheckError(f"the log is of another model: this one has no node such as '{named[1][0]}'")


def _place_by_operator(layers: list[Layer], nodes: dict[Key, LoggedNode], notes: list[str]) -> Iterator[str]:
    """For layers that name no node. Yields a sentence for each that the prediction does not account for."""
    by_op: dict[str, list[LoggedNode]] = defaultdict(list)
    for node in nodes.values():
        if node.predicted != "folded" and node.logged not in _OFF:
            by_op[node.op].append(node)
    named = {node.op for node in nodes.values() if node.logged == "unsupported"}
    for op, layer in {layer.op: layer for layer in layers if layer.op not in named}.items():
        candidates, said = by_op[op], f": {layer.reason}" if layer.reason else ""
        for node in candidates:
            node.logged, node.said = layer.placement if len(candidates) == 1 else None, layer.reason
        sentence = f"The log has {op} as {layer.placement}, and names no node{said.rstrip('.')}."
        if len(candidates) != 1:
            if any(node.predicted in _OFF for node in candidates):
                notes.append(sentence)
            else:
                yield sentence


def _hot_spots(layers: list[Layer], total: float) -> list[HotSpot]:
    by_op: dict[str, list[Layer]] = defaultdict(list)
    for layer in layers if total else ():
        by_op[layer.op].append(layer)
    spots = [
        HotSpot(op, share, len(group), max(group, key=lambda layer: layer.microseconds or 0).name)
        for op, group in by_op.items()
        if (share := sum(layer.microseconds or 0 for layer in group) / total) > _HOT
    ]
    return sorted(spots, key=lambda spot: -spot.share)
