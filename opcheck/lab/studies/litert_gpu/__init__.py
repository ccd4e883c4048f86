"""LiteRT's GPU accelerator, through WebGPU."""

from pathlib import Path

from opcheck.lab.recipes.tflite_forms import sample
from opcheck.lab.studies.litert_gpu.operators import STUDIES
from opcheck.lab.study import Curriculum
from opcheck.lab.toolchains.litert_delegates import LitertGpu

CURRICULUM = Curriculum(
    Path(__file__).parent,
    LitertGpu,
    STUDIES,
    sample=lambda net, draw: sample(net, draw, ("fp32", "fp32", "int8")),
)
