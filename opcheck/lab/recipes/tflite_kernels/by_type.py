"""Hypotheses whose boundary may differ with the type that the kernel runs in."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from opcheck.lab.probes import Probe
from opcheck.lab.recipes.tflite_kernels.kernel import Kernel
from opcheck.lab.search import Boundary, Hypothesis, Search

TYPES = (
    *("fp32", "int8", "int16", "uint8", "int32", "int64", "bool", "fp16", "bf16", "fp64", "uint16", "uint32"),
    *("uint64", "int4", "uint4", "int2", "fp8e4m3fn", "fp8e5m2", "complex64", "complex128", "string"),
)
COMMON = TYPES[:7]
QUANTISED = ("int8", "int16", "uint8")

Variation = Callable[[str, Any], dict[str, Any]]  # a type and a value -> the form's keywords
Condition = Callable[
    [list[Any], list[Any]], dict[str, Any]
]  # the values that ran and the others -> `require`


def among(fact: str) -> Condition:
    return lambda passing, _: {fact: passing if len(passing) > 1 else passing[0]}


def between(fact: str) -> Condition:
    def condition(passing: list[int], failing: list[int]) -> dict[str, Any]:
        low, high = min(passing), max(passing)
        test: dict[str, Any] = {"min": low} if min(failing) < low else {}
        test |= {"max": high} if max(failing) > high else {}
        test |= {"not_in": gaps} if (gaps := [value for value in failing if low < value < high]) else {}
        return {fact: low if low == high else test}

    return condition


@dataclass(eq=False)
class Types(Hypothesis):
    """The types that the kernel runs in, with a scale or without."""

    kernel: Kernel

    def search(self, usual: str, earlier: list[int]) -> Search:
        probes = [self.kernel.plain(dtype) for dtype in TYPES]
        plain = [self.form(partial(self.kernel, dtype=dtype, quantised=False)) for dtype in QUANTISED]
        answers = yield probes + plain
        ran = {dtype for dtype, answer in zip(TYPES + QUANTISED, answers, strict=True) if answer == usual}
        passing, failing = ([dtype for dtype in TYPES if (dtype in ran) is side] for side in (True, False))
        if not failing:
            return []
        test = {"not_in": failing} if len(failing) <= 6 else passing if len(passing) > 1 else passing[0]
        return [Boundary({f"{self.kernel.data}.dtype": test}, "refused", probes[TYPES.index(failing[0])])]


@dataclass(eq=False)
class ByType(Hypothesis):
    """Tries each value in each type that the kernel runs in. Types with equal outcomes share a limit.

    The probes differ from one that runs only in that value, so an abort counts as a refusal.
    """

    kernel: Kernel
    values: Sequence[Any]
    variation: Variation
    condition: Condition
    dtypes: Sequence[str] = COMMON

    def search(self, usual: str, earlier: list[int]) -> Search:
        answers = yield [self.kernel.plain(dtype) for dtype in self.dtypes]
        running = [dtype for dtype, answer in zip(self.dtypes, answers, strict=True) if answer == usual]
        groups: dict[str, list[tuple[str, dict[str, Any], Probe]]] = defaultdict(list)
        for dtype in running:
            ends = [self.values[0], self.values[-1]]
            if isinstance(self.values, range) and (yield self._probes(dtype, ends)) == [usual] * 2:
                continue
            probes = self._probes(dtype, self.values)
            ran = [answer == usual for answer in (yield probes)]
            passing, failing = (
                [value for value, runs in zip(self.values, ran, strict=True) if runs is side]
                for side in (True, False)
            )
            if failing and (passing or len(self.values) == 1):
                require = self.condition(passing, failing)
                groups[repr(require)].append((dtype, require, probes[ran.index(False)]))
        boundaries = []
        for group in groups.values():
            dtypes = [dtype for dtype, _, _ in group]
            is_general = dtypes == running and self.dtypes == COMMON
            when = {} if is_general else among(f"{self.kernel.data}.dtype")(dtypes, [])
            boundaries.append(Boundary(group[0][1], "refused", group[0][2], when))
        return boundaries

    def _probes(self, dtype: str, values: Sequence[Any]) -> list[Probe]:
        return [self.form(partial(self.kernel, dtype=dtype, **self.variation(dtype, v))) for v in values]


def needs(
    name: str,
    kernel: Kernel,
    require: dict[str, Any],
    how: dict[str, Any],
    dtypes: Sequence[str] = COMMON,
    **words: Any,
) -> ByType:
    """The variation `how` breaks `require`."""
    return ByType(name, kernel, [None], lambda *_: how, lambda *_: require, dtypes, **words)
