"""Find the matrix for a target and version."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import filter as matching
from functools import cache
from pathlib import Path
from typing import Any

from opcheck.documents import read_yaml
from opcheck.errors import OpcheckError, suggestion
from opcheck.matrix.loading import VERSION_KEYS, load_matrix
from opcheck.matrix.schema import Chip, Matrix
from opcheck.text import listing

FORMAT_NAMES = {"onnx": "ONNX", "tflite": "TFLite", "ncnn": "ncnn"}


@dataclass(frozen=True)
class Target:
    id: str
    matrix: Matrix
    catalog: "Catalog | None" = None
    asked_version: str | None = None  # if there is no matrix for it, and an older one stands in

    @property
    def chip(self) -> Chip:
        return self.matrix.targets[self.id]

    @property
    def chip_name(self) -> str:
        return self.chip.chip or self.id

    def matrices(self) -> Iterator[Matrix]:
        """A release may have a matrix for each format."""
        yield from self.catalog.matrices(self.id, self.matrix.version) if self.catalog else [self.matrix]

    def reading(self, model_format: str) -> "Target | None":
        if model_format in self.matrix.reads:
            return self
        return next((replace(self, matrix=m) for m in self.matrices() if model_format in m.reads), None)

    def require_reading(self, model_format: str) -> "Target":
        if found := self.reading(model_format):
            return found
        reads = listing(FORMAT_NAMES[name] for matrix in self.matrices() for name in matrix.reads)
        raise OpcheckError(
            f"the matrix for {self.id} covers {reads} models, and this one is {FORMAT_NAMES[model_format]}"
        )

    def fallback_target(self, model_format: str, options: Mapping[str, Any]) -> "Target | None":
        spec = self.matrix.fallback_target
        if spec is None or self.catalog is None:
            return None
        if spec.startswith("option."):
            spec = str(options[spec.removeprefix("option.")])
        return self.catalog.find(spec).reading(model_format)


class Catalog:
    """Reads each file only as far as its `targets`, and the rest when that matrix is asked for."""

    def __init__(self, files: Iterable[Path], own: Sequence[Path] = ()) -> None:
        self._files: dict[str, dict[str, list[Path]]] = {}  # by target and version
        self._aliases: dict[str, dict[str, str]] = {}
        self._loaded: dict[Path, Matrix] = {}
        self._defaults: dict[str, str] = {}
        for file in (*reversed(own), *files):
            head = read_yaml(file, quoted=VERSION_KEYS, until="targets").data
            if file in own or not isinstance(head, dict) or not isinstance(head.get("targets"), dict):
                matrix = self._load(file)  # the keys may be in another order, or this names the mistake
                head = {"version": matrix.version, "aliases": matrix.aliases, "targets": matrix.targets}
            version = head["version"] if "version" in head else self._load(file).version
            for target in head["targets"]:
                self._files.setdefault(target, {}).setdefault(version, []).append(file)
                self._aliases.setdefault(target, {}).update(dict.fromkeys(head.get("aliases", ()), version))
                if file in own:
                    self._defaults.setdefault(target, version)

    def ids(self) -> list[str]:
        return sorted(self._files)

    def versions(self, target: str) -> list[str]:
        """Oldest first."""
        return sorted(self._files[target], key=_version_key)

    def aliases(self, target: str) -> dict[str, str]:
        return self._aliases[target]

    def matrices(self, target: str, version: str) -> Iterator[Matrix]:
        return map(self._load, self._files[target][version])

    def expand(self, spec: str) -> list[str]:
        """What `all`, or a pattern such as `rk35*@2.3.2`, stands for. Any other text stands for itself."""
        name, at, version = spec.strip().lower().partition("@")
        if name != "all" and not set("*?[") & set(name):
            return [spec]
        ids = matching(self.ids(), "*" if name == "all" else name)
        if not (found := [f"{i}{at}{version}" for i in ids if not at or self._version(i, version)]):
            raise OpcheckError(f"no target matches '{spec}'; `opcheck targets` lists them")
        return found

    def find(self, spec: str) -> Target:
        target, version = self.resolve(spec)
        asked = spec.strip().partition("@")[2]
        stands_in = _is_number(asked) and _version_key(asked) != _version_key(version)
        return Target(target, next(self.matrices(target, version)), self, asked if stands_in else None)

    def resolve(self, spec: str) -> tuple[str, str]:
        """The id and version for `ID` or `ID@VERSION`. Case does not matter, and a chip's name is enough."""
        name, at, asked = spec.strip().partition("@")
        target = self._full_id(name)
        if not at:
            return target, self._defaults.get(target, self.versions(target)[-1])
        if version := self._version(target, asked):
            return target, version
        known = listing([*self.versions(target), *self._aliases[target]])
        raise OpcheckError(f"no matrix for {target} at version '{asked}'; there is {known}")

    def _version(self, target: str, asked: str) -> str | None:
        """Between two matrices, the older one."""
        if not _is_number(asked):
            return {_letters(a): version for a, version in self._aliases[target].items()}.get(_letters(asked))
        versions, key = self.versions(target), _version_key(asked)
        older = [version for version in versions if _version_key(version) <= key]
        return older[-1] if older and key <= _version_key(versions[-1]) else None

    def _full_id(self, name: str) -> str:
        typed = name.lower().replace("_", "-")
        if typed in self._files:
            return typed
        # But a bare `ncnn` would change its meaning with the next ncnn target.
        longer = [target for target in self._files if target.rpartition("-")[0] == typed]
        if len(longer) == 1 and any(map(str.isdigit, typed)):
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
    """The shipped matrices and the user's, which replace those of the same target, version and format."""
    return Catalog(_shipped_files(), own) if own else shipped_catalog()


def _shipped_files() -> list[Path]:
    package = Path(__file__).parents[1]
    folder = package / "support_matrices"
    if not folder.is_dir():  # in a checkout they lie beside the package
        folder = package.parent / "support_matrices"
    return sorted(folder.glob("*/*.yaml"))


def _is_number(version: str) -> bool:
    return all(part.isdecimal() for part in version.removeprefix("v").split("."))


def _letters(alias: str) -> str:
    """JetPack6.2 is jetpack-6.2."""
    return "".join(letter for letter in alias.lower() if letter not in "-_ ")


def _version_key(version: str) -> tuple[int, ...]:
    """1.24 is 1.24.0."""
    parts = [int(part) if part.isdecimal() else -1 for part in version.removeprefix("v").split(".")]
    while parts and parts[-1] == 0:
        parts.pop()
    return tuple(parts)
