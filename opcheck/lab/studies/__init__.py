"""What to measure. Each folder with a `frame.yaml` makes one family of matrices, and exports `CURRICULUM`."""

from collections.abc import Iterator, Sequence
from fnmatch import filter as matching
from importlib import import_module
from pathlib import Path
from typing import Any

from opcheck.documents import read_yaml
from opcheck.errors import OpcheckError, suggestion
from opcheck.lab.study import Curriculum
from opcheck.matrix import Target


def curriculum_for(patterns: Sequence[str], reads: str | None = None) -> Curriculum:
    """The first that has all of these targets and, if one is named, probes in that format."""
    known: list[str] = []
    for family, frame in _frames():
        if reads in (None, frame["reads"][0]):
            if all(matching(frame["targets"], pattern.lower()) for pattern in patterns):
                return _load(family)
            known += frame["targets"]
    for pattern in patterns:
        if not matching(known, pattern.lower()):
            raise OpcheckError(f"cannot calibrate '{pattern}'; {suggestion(pattern, known)}")
    raise OpcheckError("the targets have different matrices; calibrate them one at a time")


def curriculum_behind(target: Target, model_format: str) -> Curriculum:
    """The one whose driver can verify this matrix, which may be a user's own."""
    for family, frame in _frames():
        chips = [described["chip"] for described in frame["targets"].values()]
        drives = (frame["toolchain"], frame["reads"][0]) == (target.matrix.toolchain, model_format)
        if drives and target.chip_name in chips:
            return _load(family)
    raise OpcheckError(f"there is no driver that compiles {model_format} models for {target.id}")


def _frames() -> Iterator[tuple[str, dict[str, Any]]]:
    for file in sorted(Path(__file__).parent.glob("*/frame.yaml")):
        yield file.parent.name, read_yaml(file, until="reads").data


def _load(family: str) -> Curriculum:
    curriculum: Curriculum = import_module(f"{__name__}.{family}").CURRICULUM
    return curriculum
