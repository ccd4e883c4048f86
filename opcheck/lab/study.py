"""What a person writes for `calibrate`: which probes to try, and which facts the limits may depend on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from opcheck.lab.builders.onnx import OnnxNet
from opcheck.lab.probe import Recipe
from opcheck.lab.search import Hypothesis


@dataclass(eq=False)
class Study:
    """One entry of the matrix. The name "" stands for the limits on the whole model."""

    op: str
    plain: Recipe  # the operator in its commonest form
    hypotheses: Sequence[Hypothesis] = ()
    fix: str = ""
    documented: str | None = None  # its placement by the vendor's list, for when even the plain probe crashes


@dataclass(frozen=True)
class Curriculum:
    """All that is needed to make one toolchain's matrices."""

    frame: dict[str, Any]  # the keys of the matrix that are written, not measured
    targets: dict[str, dict[str, Any]]
    studies: Sequence[Study]
    sample: Callable[[OnnxNet, Random], Any]  # a random probe, to test the fit on
    no_kernel: str  # what it means that a model builds with an operator that is `unsupported`
