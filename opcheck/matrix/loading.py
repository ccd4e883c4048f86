"""Read a matrix file and resolve what it extends."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from opcheck.documents import read_yaml
from opcheck.matrix.schema import Absent, Entry, Evidence, Insert, Limit, Matrix, PartitionLimit, Placement
from opcheck.matrix.validation import validate

Statement = TypeVar("Statement", Entry, Limit, Insert, PartitionLimit)
VERSION_KEYS = ("version", "extends")
_NOT_INHERITED = {"format", "version", "targets", "aliases", "extends", "remeasured"}


def load_matrix(path: Path, extended_by: tuple[Path, ...] = ()) -> Matrix:
    """The matrix, spelled out, with all that it inherits."""
    document = read_yaml(path, quoted=VERSION_KEYS)
    document.require_format(1)
    own = document.convert(Matrix)
    matrix = own
    if own.extends:
        other = path.with_name(f"{Path(own.extends).name}.yaml")
        if not other.is_file():
            raise document.error(("extends",), f"there is no {other.name} beside this file")
        if other in (path, *extended_by):
            raise document.error(("extends",), "the releases extend each other in a circle")
        matrix = _merge(load_matrix(other, (path, *extended_by)), own, set(document.data))
    validate(own, matrix, document)
    return spelled_out(matrix)


def spelled_out(matrix: Matrix) -> Matrix:
    """Every entry is an Entry, and every statement has its evidence."""
    return _with_evidence(matrix, lambda stated: stated or matrix.evidence)


def _merge(base: Matrix, own: Matrix, given: set[str]) -> Matrix:
    if not own.remeasured:  # a measurement of one release is only a guess about the next
        base = _with_evidence(base, lambda stated: "inherited" if stated == "measured" else stated)
    merged: dict[str, Any] = {
        key: getattr(base, key) for key in Matrix.__struct_fields__ if key not in given | _NOT_INHERITED
    }
    unmeasured = {"inherited": f"from {base.toolchain} {base.version}, and not measured on this release"}
    kept = {kind: source for kind, source in base.sources.items() if kind != "measured"}
    merged["sources"] = unmeasured | kept | own.sources
    merged["operators"] = base.operators | own.operators
    merged["patterns"] = base.patterns | own.patterns
    return replace(own, **merged)


def _with_evidence(matrix: Matrix, decide: Callable[[Evidence | None], Evidence | None]) -> Matrix:
    def statement(item: Statement, inherited: Evidence | None = None) -> Statement:
        return replace(item, evidence=decide(item.evidence or inherited))

    def entry(given: Placement | Entry) -> Entry:
        given = Entry(given) if isinstance(given, str) else given
        limits = [statement(limit, given.evidence) for limit in given.limits]
        inserts = [statement(insert, given.evidence) for insert in given.inserts]
        return replace(statement(given), limits=limits, inserts=inserts)

    return replace(
        matrix,
        model_limits=list(map(statement, matrix.model_limits)),
        operator_limits=list(map(statement, matrix.operator_limits)),
        fallback_limits=list(map(statement, matrix.fallback_limits)),
        partition_limits=list(map(statement, matrix.partition_limits)),
        absent=Absent(*(entry(getattr(matrix.absent, kind)) for kind in Absent.__struct_fields__)),
        operators={op: entry(given) for op, given in matrix.operators.items()},
    )
