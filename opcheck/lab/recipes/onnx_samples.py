"""Random probes over the whole catalogue of ONNX forms: any operator, opset, type and rank."""

from functools import partial
from random import Random
from typing import Any

from opcheck.lab.builders.onnx import OnnxNet
from opcheck.lab.probes import OnnxProbe
from opcheck.lab.recipes import samples
from opcheck.lab.recipes.onnx_forms import FORMS
from opcheck.lab.recipes.onnx_support import OLDEST, at, is_valid, types_for


def sample(net: OnnxNet, draw: Random) -> Any:
    if draw.random() < 0.25:
        return samples.sample(net, draw)
    form = draw.choice(list(FORMS.values()))
    opsets = [opset for opset in form.opsets if form.domain or opset >= OLDEST]
    types = [*[form.dtype] * 4, *types_for(form)]
    while True:
        recipe = partial(at, form, draw.choice(opsets), dtype=draw.choice(types))
        if is_valid(OnnxProbe(recipe)):
            return recipe(net)
