"""The file of accepted findings. It is JSON, so that a file that is cut off cannot pass for a whole one."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from opcheck.checking import Result
from opcheck.checking.result import Verdict
from opcheck.checking.run import shown_path
from opcheck.documents import read_json
from opcheck.errors import OpcheckError
from opcheck.files import write_atomically
from opcheck.gate.tally import Tally, tally
from opcheck.graph import show_shape


class Record(Struct, forbid_unknown_fields=True):
    """One model as it was cleared against one target."""

    model: str  # relative to the baseline, with forward slashes
    target: str
    toolchain: str
    version: str
    dtype: str
    options: dict[str, bool | int | float | str]
    inputs: dict[str, str]
    verdict: Verdict
    partitions: int
    findings: list[Tally]

    @property
    def slot(self) -> tuple[str, str, str]:
        return self.model, self.target, self.dtype


class _File(Struct, forbid_unknown_fields=True):
    format: Literal[1]
    checks: list[Record]


class Baseline:
    def __init__(self, path: Path, may_be_missing: bool = False) -> None:
        self.path = path
        self.records: list[Record] = []
        if path.exists():
            document = read_json(path)
            document.require_format(1)
            self.records = document.convert(_File).checks
        elif not may_be_missing:
            raise OpcheckError(f"{path}: there is no such baseline; --update-baseline makes it")

    def version_for(self, model: str, target: str, dtype: str | None) -> str | None:
        """The model's recorded version or, for a new model, the one that all the others share."""
        on_target = [record for record in self.records if record.target == target]
        if own := [record for record in on_target if record.model == self._relative(shown_path(model))]:
            return next((record for record in reversed(own) if record.dtype == dtype), own[-1]).version
        versions = {record.version for record in on_target}
        return versions.pop() if len(versions) == 1 else None

    def record_for(self, result: Result) -> Record | None:
        """Of the same model, target and type, the record of the most similar build."""
        now = self._record(result)
        return max(
            (record for record in self.records if record.slot == now.slot),
            key=lambda record: (
                record.version == now.version,
                record.options == now.options,
                record.inputs == now.inputs,
            ),
            default=None,
        )

    def update(self, results: Iterable[Result]) -> None:
        """Record these results. What the file says of other models, targets, types and options stays."""
        fresh = [self._record(result) for result in results]
        kept = [
            old
            for old in self.records
            if not any(old.slot == new.slot and old.options.items() <= new.options.items() for new in fresh)
        ]
        self.records = sorted(kept + fresh, key=_order)
        write_atomically(self.path, _layout(msgspec.to_builtins(_File(1, self.records))) + "\n")

    def missing_models(self) -> list[str]:
        folder = self.path.resolve().parent
        return sorted({record.model for record in self.records if not (folder / record.model).exists()})

    def _record(self, result: Result) -> Record:
        tallies = [tally(finding) for finding in result.findings if finding.status != "ignored"]
        return Record(
            self._relative(result.model),
            result.target,
            result.toolchain,
            result.version,
            result.dtype,
            result.options,
            {name: show_shape(shape) for name, shape in result.inputs.items()},
            result.verdict,
            result.partitions,
            sorted(tallies, key=lambda item: (item.kind, item.severity)),
        )

    def _relative(self, model: str) -> str:
        # Links are followed only as far as the baseline's folder: below it, a model or its folder may
        # be a link into a cache whose path differs from one machine to the next.
        folder, file = self.path.resolve().parent, Path(os.path.abspath(model))  # noqa: PTH100
        for parent in reversed(file.parents):
            if parent.resolve() == folder:
                return file.relative_to(parent).as_posix()
        try:
            return Path(os.path.relpath(file.parent.resolve() / file.name, folder)).as_posix()
        except ValueError:  # on another drive
            return file.as_posix()


def _order(record: Record) -> tuple[object, ...]:
    version = [part.zfill(12) for part in record.version.split(".")]
    return *record.slot, version, str(record.options), str(record.inputs)


def _layout(value: Any, depth: int = 0) -> str:
    """One finding a line, so that a review shows just what was accepted."""
    if isinstance(value, list) and value:
        items, brackets = [_layout(item, depth + 1) for item in value], "[]"
    elif isinstance(value, dict) and any(isinstance(inner, list) for inner in value.values()):
        items, brackets = [f'"{key}": {_layout(inner, depth + 1)}' for key, inner in value.items()], "{}"
    else:
        return json.dumps(value, ensure_ascii=False)
    indent = "\n" + "  " * depth
    return brackets[0] + ",".join(f"{indent}  {item}" for item in items) + indent + brackets[1]
