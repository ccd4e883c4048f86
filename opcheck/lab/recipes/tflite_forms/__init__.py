"""TFLite operators as TensorFlow's converter writes them: `FORMS["CONV_2D"](net, "int8", kernel=5)`.

`Form.__call__` has the keywords that every form takes; the function behind a form has its own.
"""

from opcheck.lab.recipes.tflite_forms.catalogue import FORMS
from opcheck.lab.recipes.tflite_forms.form import Form
from opcheck.lab.recipes.tflite_forms.samples import sample

__all__ = ["FORMS", "Form", "sample"]
