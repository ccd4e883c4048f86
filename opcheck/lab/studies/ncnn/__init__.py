"""ncnn's layers, on the CPU and with Vulkan."""

from pathlib import Path

from opcheck.lab.studies.ncnn import history
from opcheck.lab.studies.ncnn.forms import sample
from opcheck.lab.studies.ncnn.layers import STUDIES
from opcheck.lab.study import Curriculum
from opcheck.lab.toolchains.ncnn import Ncnn

CURRICULUM = Curriculum(Path(__file__).parent, Ncnn, STUDIES, sample, listed=history.entries)
