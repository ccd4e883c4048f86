"""Who makes and who reads each tensor: the vocabulary that matchers are written in."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from opcheck.analysis.flow import Build, Flow, Step
from opcheck.graph import Tensor

_SIGNS = {"Add": "+", "Div": "/", "Mul": "*"}


@dataclass
class Match:
    members: list[Step]  # the last one makes the result
    inputs: list[Tensor | None]
    attrs: dict[str, Any] = field(default_factory=dict)
    folded: Step | None = None  # a member that leaves no trace


class Wiring:
    def __init__(self, flow: Flow, build: Build, domain: str = "") -> None:
        self._domain = domain
        self.is_constant = build.is_constant
        self._outputs = set(flow.outputs)
        self._maker: dict[Tensor | None, Step] = {}
        self._readers: dict[Tensor, set[Step]] = defaultdict(set)
        for step in flow.steps:
            self.replace([], step)

    def replace(self, old: list[Step], new: Step) -> None:
        for step in old:
            for tensor in step.node.reads:
                self._readers[tensor].discard(step)
        self._maker.update(dict.fromkeys(new.node.writes, new))
        for tensor in new.node.reads:
            self._readers[tensor].add(new)

    def is_closed(self, match: Match) -> bool:
        """Whether nothing else needs the values between the members."""
        members = set(match.members)
        inner = [tensor for step in match.members[:-1] for tensor in step.node.writes]
        if len(members) < len(match.members):
            return False
        return self._outputs.isdisjoint(inner) and all(self._readers[tensor] <= members for tensor in inner)

    def _is(self, step: Step, *ops: str) -> bool:
        node = step.node  # a damaged file may leave it with no operands
        return node.op in ops and node.domain == self._domain and bool(node.reads and node.writes)

    def maker(self, tensor: Tensor | None, *ops: str) -> Step | None:
        step = self._maker.get(tensor)
        return step if step and self._is(step, *ops) else None

    def before(self, step: Step | None, *ops: str) -> Step | None:
        """The maker of the step's first input, if it is one of `ops`."""
        return self.maker(step.node.input(0), *ops) if step else None

    def after(self, step: Step | None, *ops: str) -> Step | None:
        """The only reader of the step's result, if it is one of `ops`."""
        readers = self._readers[step.node.writes[0]] if step and step.node.writes else set()
        reader = next(iter(readers)) if len(readers) == 1 else None
        return reader if reader and self._is(reader, *ops) else None

    def reader(self, step: Step | None, op: str) -> Step | None:
        """The first in the file among the readers of the step's result that are an `op`."""
        readers = self._readers[step.node.writes[0]] if step and step.node.writes else set()
        return min((r for r in readers if self._is(r, op)), key=lambda r: r.keys, default=None)

    def other(self, step: Step | None, known: Step | None) -> Tensor | None:
        """The operand of a binary step that `known` does not make."""
        if step is None or known is None or len(step.node.inputs) != 2:
            return None
        first, second = step.node.inputs
        return second if first in known.node.writes else first

    def is_scalar(self, tensor: Tensor | None, value: float) -> bool:
        if tensor is None or not self.is_constant(tensor) or not tensor.value or len(tensor.value) != 1:
            return False
        return math.isclose(tensor.value[0], value, rel_tol=2e-3)  # fp16 models round their constants

    def with_scalar(self, step: Step | None, op: str, value: float) -> Tensor | None:
        """x, if the step is `x op value`."""
        if step is None or step.node.op != op or len(step.node.inputs) != 2:
            return None
        first, second = step.node.inputs
        if self.is_scalar(second, value):
            return first
        return second if op in ("Add", "Mul") and self.is_scalar(first, value) else None

    def scaled(self, step: Step | None, factor: float) -> Tensor | None:
        """x, if the step multiplies it by the factor or divides it by the inverse."""
        return self.with_scalar(step, "Mul", factor) or self.with_scalar(step, "Div", 1 / factor)

    def spelling(self, steps: list[Step], names: dict[Tensor, str]) -> str:
        """The last step as a formula, such as `(x*(erf+1))*0.5`. Some compilers match to the letter."""
        names = dict(names)
        for step in steps:
            words = [names.get(t) or (f"{t.value[0]:.4g}" if t.value else "?") for t in step.node.reads]
            names[step.node.writes[0]] = f"({_SIGNS[step.node.op].join(words)})"
        return names[steps[-1].node.writes[0]][1:-1]

    def product(self, gate: Step, x: Tensor, factor: float) -> list[Step] | None:
        """The two steps of gate * x * factor, in any order."""
        first = self.after(gate, "Mul", "Div")
        second = self.after(first, "Mul", "Div")
        if first and second and self.scaled(first, factor):
            return [first, second] if second.node.op == "Mul" and self.other(second, first) is x else None
        if first is None or first.node.op != "Mul":
            return None
        if self.other(first, gate) is x:
            return [first, second] if second and self.scaled(second, factor) else None
        scaling = self.maker(self.other(first, gate), "Mul", "Div")
        return [scaling, first] if scaling and self.scaled(scaling, factor) is x else None
