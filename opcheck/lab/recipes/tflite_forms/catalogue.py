"""Every form, by its operator's name."""

from opcheck.lab.recipes.tflite_forms import (
    control,
    elementwise,
    indexing,
    movement,
    products,
    recurrent,
    reductions,
    windows,
)
from opcheck.lab.recipes.tflite_forms.form import Form

_MODULES = (elementwise, windows, products, recurrent, reductions, movement, indexing, control)

FORMS: dict[str, Form] = {form.op: form for module in _MODULES for form in module.FORMS}
