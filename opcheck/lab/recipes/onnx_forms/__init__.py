"""A valid use of every ONNX operator: `FORMS["Conv"](net, dtype="fp16", shape=(1, 8, 32))`.

The operator reads graph inputs directly. Attributes are spelled out as exporters write them, in the way
of the builder's opset. An operator outside ai.onnx is named `domain::Op`.
"""

from opcheck.lab.recipes.onnx_forms import (
    classical,
    contributed,
    control,
    elementwise,
    layers,
    movement,
    quantised,
    reductions,
    sources,
)
from opcheck.lab.recipes.onnx_forms.form import Form

__all__ = ["FORMS", "Form"]

_KINDS = (classical, contributed, control, elementwise, layers, movement, quantised, reductions, sources)
FORMS: dict[str, Form] = dict(sorted((form.name, form) for kind in _KINDS for form in kind.FORMS))
