"""Hypotheses about an operator's limits, and the searches that find their boundaries.

A search is a generator: it yields probes and is sent their answers, so that the probes of hundreds of
searches can be compiled together.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from opcheck.lab.bench import rank
from opcheck.lab.probes import OnnxProbe, Probe, Recipe

Family = Callable[[Any, Any], Any]  # a recipe with one free value


@dataclass(frozen=True)
class Boundary:
    require: dict[str, Any]
    answer: str  # beyond it
    witness: Probe
    when: dict[str, Any] = field(default_factory=dict)  # where it was found to hold, if not everywhere
    late: bool = False  # a node that falls back for another reason is spared


Search = Generator[list[Probe], list[str], list[Boundary]]


@dataclass(eq=False)
class Hypothesis:
    """That placement may depend on something. `usual` is the answer for the operator's plain probe."""

    id: str
    when: dict[str, Any] = field(default_factory=dict, kw_only=True)
    unless: dict[str, Any] = field(default_factory=dict, kw_only=True)
    why: str = field(default="", kw_only=True)
    fix: str = field(default="", kw_only=True)
    trigger: bool = field(default=False, kw_only=True)  # if the compiler crashes beyond it, this is the cause
    overflow: bool = field(default=False, kw_only=True)  # look for register overflows too
    inserts: bool = field(default=False, kw_only=True)  # a layer that is added beyond it moves no node
    fatal: bool = field(default=False, kw_only=True)  # worth trying on an operator that falls back anyway
    form: type[Probe] = field(default=OnnxProbe, init=False)  # set by the curriculum that it is in

    def search(self, usual: str, earlier: list[int]) -> Search:
        """`earlier` holds the boundaries that other chips had, and a search may add its own."""
        raise NotImplementedError


@dataclass(eq=False)
class Needs(Hypothesis):
    """The probe breaks `require`."""

    require: dict[str, Any]
    recipe: Recipe

    def search(self, usual: str, earlier: list[int]) -> Search:
        [answer] = yield [probe := self.form(self.recipe, self.overflow)]
        return [Boundary(self.require, answer, probe)] if rank(answer) > rank(usual) else []


@dataclass(eq=False)
class _Varied(Hypothesis):
    fact: str
    family: Family
    _probes: dict[Any, Probe] = field(default_factory=dict, init=False)

    def probe(self, value: Any) -> Probe:
        if value not in self._probes:
            self._probes[value] = self.form(partial(_with_value, self.family, value), self.overflow)
        return self._probes[value]


def _with_value(family: Family, value: Any, net: Any) -> Any:
    return family(net, value)


@dataclass(eq=False)
class OneOf(_Varied):
    """Tries each value. If `closed`, any other is taken to fail like the mildest failure among them."""

    values: Sequence[Any]
    closed: bool = False

    def search(self, usual: str, earlier: list[int]) -> Search:
        answers = dict(zip(self.values, (yield [self.probe(value) for value in self.values]), strict=True))
        boundaries: list[Boundary] = []
        for answer in sorted(
            {a for a in answers.values() if rank(a) > rank(usual)}, key=lambda a: (rank(a), a)
        ):
            failing = [value for value in self.values if answers[value] == answer]
            passing = [value for value in self.values if rank(answers[value]) < rank(answer)]
            test = passing if self.closed and passing and not boundaries else {"not_in": failing}
            boundaries.append(Boundary({self.fact: test}, answer, self.probe(failing[0])))
        return boundaries


@dataclass(eq=False)
class MultipleOf(_Varied):
    """Finds the least power of two that the value must be a multiple of, by trying odd multiples of each."""

    odd: int = 3

    def search(self, usual: str, earlier: list[int]) -> Search:
        [answer] = yield [self.probe(self.odd)]
        if rank(answer) <= rank(usual):
            return []
        steps = (2, 4, 8, 16, 32)
        answers = yield [self.probe(self.odd * step) for step in steps]
        passing = [step for step, found in zip(steps, answers, strict=True) if rank(found) < rank(answer)]
        test = (
            {"multiple_of": passing[0]} if passing else {"max": self.odd - 1}
        )  # no size that was tried works
        return [Boundary({self.fact: test}, answer, self.probe(self.odd))]


@dataclass(eq=False)
class AtMost(_Varied):
    """Bisects between `low` and `high`, in steps of `step`, for each answer that a larger value gets."""

    low: int
    high: int
    step: int = 1

    def search(self, usual: str, earlier: list[int]) -> Search:
        [worst] = yield [self.probe(self.high)]
        if rank(worst) <= rank(usual):
            return []
        [level] = yield [self.probe(self.low)]
        good = self.low
        if worst == "gave-up":  # each step of a search would wait out the time limit
            return [Boundary({self.fact: {"max": good}}, worst, self.probe(self.high))]
        boundaries = []
        if rank(level) > rank(usual):  # no size that was tried works
            boundaries.append(Boundary({self.fact: {"max": good - self.step}}, level, self.probe(good)))
        while rank(level) < rank(worst):
            good, beyond = yield from self._bisect(good, max(rank(level), rank(usual)), worst, earlier)
            boundaries.append(Boundary({self.fact: {"max": good}}, beyond, self.probe(good + self.step)))
            earlier += [good] if good not in earlier else []
            good, level = good + self.step, beyond
        return boundaries

    def _bisect(
        self, good: int, tolerated: int, beyond: str, earlier: list[int]
    ) -> Generator[list[Probe], list[str], tuple[int, str]]:
        bad = self.high
        while bad - good > self.step:
            tries = self._guesses(good, bad, earlier)
            for value, answer in zip(tries, (yield [self.probe(value) for value in tries]), strict=True):
                if rank(answer) > tolerated:
                    bad, beyond = value, answer
                    break
                good = value
        return good, beyond

    def _guesses(self, good: int, bad: int, earlier: list[int]) -> list[int]:
        """Hardware limits lie at powers of two and repeat from chip to chip, so look there before halving."""
        powers = [1 << shift for shift in range(32) if good <= 1 << shift <= bad]
        likely = [value for value in earlier if good <= value < bad][:1] or powers[len(powers) // 2 :][:1]
        near = [
            value + offset
            for value in likely
            for offset in ((0, self.step) if value < bad else (-self.step,))
        ]
        middle = good + (bad - good) // self.step // 2 * self.step
        inside = [value for value in near if good < value < bad and value % self.step == 0]
        if not inside and len(powers) > 1:
            inside = [value for value in powers if good < value < bad and value % self.step == 0][:1]
        return inside or [middle]
