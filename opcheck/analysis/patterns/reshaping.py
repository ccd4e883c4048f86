"""Transposes that merge with their neighbours."""

from opcheck.analysis.flow import Step
from opcheck.analysis.patterns.wiring import Match, Wiring


def transposes(second: Step, wiring: Wiring) -> Match | None:
    """Two Transposes in a row. `perm` does what both do."""
    first = wiring.before(second, "Transpose")
    inner, outer = first and first.node.attrs.get("perm"), second.node.attrs.get("perm")
    if not (first and isinstance(inner, tuple) and isinstance(outer, tuple)):
        return None
    if sorted(outer) != list(range(len(inner))):
        return None
    return Match([first, second], first.node.inputs, {"perm": tuple(inner[axis] for axis in outer)})


def permutation(transpose: Step, wiring: Wiring) -> Match | None:
    """A Transpose between two Reshapes, as in window attention and pixel shuffles.

    `rank` is the Transpose's. `idle_axis` tells whether an axis of size one stays in its place, and
    `space_to_depth` whether the three are that operator.
    """
    split, join = wiring.before(transpose, "Reshape"), wiring.after(transpose, "Reshape")
    perm, shape = transpose.node.attrs.get("perm"), transpose.node.writes[0].sizes
    if not (split and join and isinstance(perm, tuple) and shape and len(perm) == len(shape)):
        return None
    image, result, parts = split.node.input(0), join.node.output(0), split.node.writes[0].sizes
    folds_space = False
    if image and result and parts and len(parts) == 6 and perm in ((0, 1, 3, 5, 2, 4), (0, 3, 5, 1, 2, 4)):
        batch, channels, rows, block, columns, across = parts
        folds_space = image.shape == (batch, channels, rows * block, columns * across) and result.shape == (
            (batch, channels * block * across, rows, columns)
        )
    attrs = {
        "rank": len(perm),
        "idle_axis": any(axis == source and shape[axis] == 1 for axis, source in enumerate(perm)),
        "space_to_depth": folds_space,
    }
    return Match([split, transpose, join], [image], attrs)
