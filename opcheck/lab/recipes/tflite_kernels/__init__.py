"""Studies for an interpreter with one kernel for each TFLite operator, which either runs or does not."""

from collections.abc import Iterable, Mapping

from opcheck.lab.recipes.tflite_forms import Form
from opcheck.lab.recipes.tflite_kernels import operands, particulars
from opcheck.lab.recipes.tflite_kernels.kernel import Kernel
from opcheck.lab.study import Study

# Their probes hold several operators, so only the plain one tells anything.
_COMPOUND = ("IF", "WHILE", "CALL_ONCE", "VAR_HANDLE", "READ_VARIABLE", "ASSIGN_VARIABLE")


def kernel_studies(forms: Iterable[Form], most_axes: int, fixes: Mapping[str, str]) -> list[Study]:
    studies = []
    for kernel in map(Kernel, forms):
        hypotheses = [
            *operands.types(kernel),
            *operands.weights(kernel),
            *operands.scales(kernel),
            *operands.ranks(kernel, most_axes),
            *operands.constants(kernel),
            *particulars.hypotheses(kernel),
        ]
        op = kernel.node.qualified_op if kernel.op not in _COMPOUND else kernel.op
        studies.append(Study(op, kernel, [] if op in _COMPOUND else hypotheses, fixes.get(op, "")))
    return studies
