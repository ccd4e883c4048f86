"""Which opsets and types of an ONNX operator a toolchain takes, and the fewest limits that say so."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import product
from typing import Any, NamedTuple

from onnx import defs

from opcheck.graph import Node
from opcheck.lab.bench import rank
from opcheck.lab.builders.onnx import OnnxNet
from opcheck.lab.probes import OnnxProbe, Probe
from opcheck.lab.recipes.onnx_forms import FORMS, Form
from opcheck.lab.search import Boundary, Hypothesis, Search
from opcheck.lab.study import Json

OLDEST = 7  # forms are written for this opset and later ones
_INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
TYPES = ("fp32", "fp16", "fp64", "bf16", *_INTEGERS, "bool", "string")


class Types(NamedTuple):
    """Any type in neither set is one that the specification forbids."""

    taken: frozenset[str] = frozenset()
    refused: frozenset[str] = frozenset()

    @staticmethod
    def of(dtype: str, is_taken: bool) -> "Types":
        return Types(taken=frozenset([dtype])) if is_taken else Types(refused=frozenset([dtype]))

    def joined(self, other: "Types") -> "Types":
        return Types(self.taken | other.taken, self.refused | other.refused)


def opset_fact(domain: str) -> str:
    return "opset.own" if domain else "opset"


def span_test(works: Mapping[int, bool]) -> Json:
    """A test of a number, from the start of each span of it, in order."""
    starts = list(works)
    good = [position for position, start in enumerate(starts) if works[start]]
    gaps = [range(starts[k], starts[k + 1]) for k in range(good[0], good[-1]) if k not in good]
    excluded = [opset for gap in gaps for opset in gap]
    return _between(starts, good[0], good[-1]) | ({"not_in": excluded} if excluded else {})


def type_tests(spans: Mapping[int, Types], closed: bool = False) -> Iterator[tuple[Json, Any]]:
    """Opsets, and a test of the type in them. Spans share a test unless they contradict each other.

    `closed` is for a list of all that is taken, where no specification rules out the rest."""
    starts, runs = list(spans), [(0, 0, Types())]
    for position, span in enumerate(spans.values()):
        first, _, so_far = runs[-1]
        joined = so_far.joined(span)
        if joined.taken & joined.refused:
            runs.append((position, position, span))
        else:
            runs[-1] = first, position, joined
    for first, last, (taken, refused) in runs:
        if taken and (refused or closed):
            is_short = len(refused) < len(taken) - 1 and not closed
            yield _between(starts, first, last), {"not_in": _sorted(refused)} if is_short else _sorted(taken)


def _between(starts: Sequence[int], first: int, last: int) -> Json:
    return ({"min": starts[first]} if first else {}) | (
        {"max": starts[last + 1] - 1} if last + 1 < len(starts) else {}
    )


def _sorted(types: frozenset[str]) -> list[str]:
    return [name for name in TYPES if name in types] + sorted(types.difference(TYPES))


def at(form: Form, opset: int, net: OnnxNet, **how: Any) -> Any:
    net.opsets[form.domain] = opset
    return form(net, **how)


def versions_of(form: Form, functions: bool = False) -> list[int]:
    """The opsets in which the operator changes; or, with `functions`, its expansion into others does."""
    changes = {form.opsets[0]}
    for schema in schemas_of(form):
        changes |= {schema.since_version, *(expansions_of(schema) if functions else ())}
    return sorted({max(opset, 1 if form.domain else OLDEST) for opset in changes} & set(form.opsets))


def schemas_of(form: Form) -> list[Any]:
    return [
        defs.get_schema(form.op, n, form.domain) for n in form.opsets if defs.has(form.op, n, form.domain)
    ]


def expansions_of(schema: Any) -> list[int]:
    return [*schema.function_opset_versions, *schema.context_dependent_function_opset_versions]


def types_for(form: Form) -> Sequence[str]:
    """With no specification to rule types out, only those of the form's own kind are worth trying."""
    if defs.has(form.op, form.domain):
        return TYPES
    kind = "f" if "f" in form.dtype else "int"
    return [dtype for dtype in TYPES if kind in dtype]


def is_valid(probe: Probe) -> bool:
    return not any(node.flaw for node in probe.model.nodes())


Trials = Mapping[tuple[int, str], Probe]  # by opset and type


@dataclass(eq=False)
class _Kernels(Hypothesis):
    """Tries each type that the specification allows, in each of these opsets that the toolchain reads."""

    operator: Form
    opsets: Sequence[int]
    types: Sequence[str] = ()  # beside the form's own

    def search(self, usual: str, earlier: list[int]) -> Search:
        form = self.operator
        control = FORMS["ai.onnx.ml::Binarizer" if form.domain == "ai.onnx.ml" else "Relu"]
        read = yield [_probe(control, opset, "fp32") for opset in self.opsets]
        opsets = [n for n, answer in zip(self.opsets, read, strict=True) if answer == "native"]
        keys = product(opsets, dict.fromkeys((form.dtype, *self.types)))
        trials = {key: probe for key in keys if is_valid(probe := _probe(form, *key))}
        answers = dict(zip(trials, (yield list(trials.values())), strict=True))
        boundaries: list[Boundary] = []
        for failure in sorted({answer for answer in answers.values() if rank(answer) > rank(usual)}):
            spans = dict.fromkeys((opset for opset, _ in trials), Types())
            for (opset, dtype), answer in answers.items():
                spans[opset] = spans[opset].joined(Types.of(dtype, answer != failure))
            boundaries += self.boundaries(trials, spans, failure)
        return boundaries

    def boundaries(self, trials: Trials, spans: Mapping[int, Types], failure: str) -> Iterator[Boundary]:
        raise NotImplementedError


class InOpsets(_Kernels):
    """Finds the opsets in which the operator fails."""

    def boundaries(self, trials: Trials, spans: Mapping[int, Types], failure: str) -> Iterator[Boundary]:
        if dead := [probe for (opset, _), probe in trials.items() if not spans[opset].taken]:
            test = span_test({opset: bool(span.taken) for opset, span in spans.items()})
            yield Boundary({opset_fact(self.operator.domain): test}, failure, dead[0])


class InTypes(_Kernels):
    """Finds the types that fail in an opset where others work."""

    def boundaries(self, trials: Trials, spans: Mapping[int, Types], failure: str) -> Iterator[Boundary]:
        live = {opset: span if span.taken else Types() for opset, span in spans.items()}
        for operand in self._varied_operands(trials)[:1]:
            for among, test in type_tests(live):
                failed = (
                    p for (n, t), p in trials.items() if n >= among.get("min", 0) and t in live[n].refused
                )
                when = {opset_fact(self.operator.domain): among} if among else {}
                yield Boundary({f"{operand}.dtype": test}, failure, next(failed), when)

    def _varied_operands(self, trials: Trials) -> list[str]:
        def having(dtype: str, node: Node) -> list[str]:
            sides = {"in": node.inputs, "out": node.outputs}
            return [
                f"{side}{k}" for side in sides for k, t in enumerate(sides[side]) if t and t.dtype == dtype
            ]

        first, *others = (
            having(dtype, node)
            for (_, dtype), probe in trials.items()
            for node in probe.model.graphs[0].nodes
            if node.op == self.operator.op
        )
        return [name for name in first if all(name in names for names in others)]


@cache
def _probe(form: Form, opset: int, dtype: str) -> Probe:
    return OnnxProbe(partial(at, form, opset, dtype=dtype))
