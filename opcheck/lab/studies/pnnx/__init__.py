"""ONNX models on their way to ncnn, through its converter pnnx."""

from pathlib import Path

from opcheck.lab.recipes.samples import sample
from opcheck.lab.studies.pnnx import attention, layers, movement, plain
from opcheck.lab.studies.pnnx.shared import by_op
from opcheck.lab.study import Curriculum
from opcheck.lab.toolchains.pnnx import Pnnx

CURRICULUM = Curriculum(
    Path(__file__).parent,
    Pnnx,
    by_op(plain.STUDIES, layers.STUDIES, movement.STUDIES, attention.STUDIES),
    sample,
    no_kernel="pnnx exits 0, but makes no layer of this operator that ncnn can load.",
)
