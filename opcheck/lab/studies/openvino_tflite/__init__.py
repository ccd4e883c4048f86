"""OpenVINO's TFLite front end, and the CPU plugin behind it."""

from collections.abc import Iterator
from functools import partial
from inspect import signature
from pathlib import Path
from typing import Any

from opcheck.lab.probes.tflite import TfliteProbe
from opcheck.lab.search import Hypothesis, Needs, OneOf
from opcheck.lab.studies.openvino_tflite import special
from opcheck.lab.studies.tflite_forms import FORMS, Form, sample
from opcheck.lab.studies.tflite_forms.form import ACTIVATIONS
from opcheck.lab.study import Curriculum, Study
from opcheck.lab.toolchains.openvino import OpenVino

_SETTINGS = """
    axes axis begin block count depth end indices k lengths margins multiples paddings perm segments shape
    size sizes strides weights
"""


def _hypotheses(form: Form) -> Iterator[Hypothesis]:
    plain, takes = TfliteProbe(form), signature(form.build).parameters
    yield OneOf("types", "variables.dtype", form, form.dtypes[1:])
    if "activation" in takes:
        named = [name for name in ACTIVATIONS if name not in ("NONE", "SIGN_BIT")]  # no converter writes that
        yield OneOf("activation", "attr.fused_activation_function", lambda n, a: form(n, activation=a), named)
    if "weights" in takes:
        yield OneOf("weight-types", "in1.dtype", lambda n, dtype: form(n, weights=dtype), ["int8", "int4"])
    for name in _SETTINGS.split():
        recipe = partial(form, variable=[name])
        for position in _made_variable(plain, TfliteProbe(recipe)):
            yield Needs(f"constant-{name}", {f"in{position}.const": True}, recipe)


def _operands(probe: TfliteProbe) -> list[Any]:
    return list(probe.model.graphs[0].nodes[-1].inputs)


def _made_variable(before: TfliteProbe, after: TfliteProbe) -> list[int]:
    pairs = enumerate(zip(_operands(before), _operands(after), strict=True))
    return [position for position, (old, new) in pairs if old and old.stored and not new.stored]


def _study(form: Form) -> Study:
    name = form.op if form.op.isupper() else f"custom::{form.op}"
    return Study(name, form, [*special.HYPOTHESES.get(name, ()), *_hypotheses(form)])


_PLAIN = [_study(form) for op, form in FORMS.items() if op not in {study.op for study in special.STUDIES}]

CURRICULUM = Curriculum(
    Path(__file__).parent,
    OpenVino,
    [*_PLAIN, *special.STUDIES],
    sample=lambda net, draw: sample(net, draw, ("fp32", "fp32", "int8", "int8", "uint8", "int16")),
)
