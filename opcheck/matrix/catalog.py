"""Find the matrix for a target and version."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from opcheck.documents import read_yaml
from opcheck.errors import OpcheckError, suggestion
from opcheck.matrix.loading import VERSION_KEYS, load_matrix
from opcheck.matrix.schema import Chip, Matrix
from opcheck.text import listing


@dataclass(frozen=True)
class Target:
    id: str
    matrix: Matrix

    @property
    def chip(self) -> Chip:
        return self.matrix.targets[self.id]


class Catalog:
    """Reads each file only as far as its `targets`, and the rest when that matrix is asked for."""

    def __init__(self, files: Iterable[Path], own: Sequence[Path] = ()) -> None:
        self._files: dict[str, dict[str, Path]] = {}  # by target and version
        self._loaded: dict[Path, Matrix] = {}
        self._defaults: dict[str, str] = {}
        for file in (*files, *own):
            head = read_yaml(file, quoted=VERSION_KEYS, until="targets").data
            if not (isinstance(head, dict) and "version" in head and isinstance(head.get("targets"), dict)):
                matrix = self._load(file)  # the keys are in another order, or this names the mistake
                head = {"version": matrix.version, "targets": matrix.targets}
            for target in head["targets"]:
                self._files.setdefault(target, {})[head["version"]] = file
                if file in own:
                    self._defaults[target] = head["version"]

    def ids(self) -> list[str]:
        return sorted(self._files)

    def versions(self, target: str) -> list[str]:
        """Oldest first."""
        return sorted(self._files[target], key=_version_key)

    def find(self, spec: str) -> Target:
        target, version = self.resolve(spec)
        return Target(target, self._load(self._files[target][version]))

    def resolve(self, spec: str) -> tuple[str, str]:
        """The id and version for `ID` or `ID@VERSION`. Case does not matter, and a chip's name is enough."""
        name, at, version = spec.strip().partition("@")
        target = self._full_id(name)
        versions = self.versions(target)
        if at:
            matches = [known for known in versions if _version_key(known) == _version_key(version)]
            if not matches:
                raise OpcheckError(
                    f"no matrix for {target} at version '{version}'; there is {listing(versions)}"
                )
            versions = matches
        return target, versions[-1] if at else self._defaults.get(target, versions[-1])

    def _full_id(self, name: str) -> str:
        typed = name.lower().replace("_", "-")
        if typed in self._files:
            return typed
        # But a bare `ncnn` would change its meaning with the next ncnn target.
        if (
            len(longer := [t for t in self._files if t.rpartition("-")[0] == typed]) == 1
            and typed[-1].isdigit()
        ):
            return longer[0]
        raise OpcheckError(f"unknown target '{name}'; {suggestion(name, self.ids())}")

    def _load(self, file: Path) -> Matrix:
        if file not in self._loaded:
            self._loaded[file] = load_matrix(file)
        return self._loaded[file]


@cache
def shipped_catalog() -> Catalog:
    return Catalog(_shipped_files())


def catalog_with(own: Sequence[Path]) -> Catalog:
    """The shipped matrices and the user's, which replace those of the same target and version."""
    return Catalog(_shipped_files(), own) if own else shipped_catalog()


def _shipped_files() -> list[Path]:
    package = Path(__file__).parents[1]
    folder = package / "support_matrices"
    if not folder.is_dir():  # in a checkout they lie beside the package
        folder = package.parent / "support_matrices"
    return sorted(folder.glob("*/*.yaml"))


def _version_key(version: str) -> tuple[int, ...]:
    """1.24 is 1.24.0."""
    parts = [int(part) if part.isdecimal() else -1 for part in version.removeprefix("v").split(".")]
    while parts and parts[-1] == 0:
        parts.pop()
    return tuple(parts)
