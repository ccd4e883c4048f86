"""Qualcomm's HTP, through onnxruntime-qnn."""

from pathlib import Path

from opcheck.lab.studies.qualcomm import groups, operators
from opcheck.lab.studies.qualcomm.finishing import finish
from opcheck.lab.studies.qualcomm.samples import sample
from opcheck.lab.study import Curriculum
from opcheck.lab.toolchains.qnn import Qnn

CURRICULUM = Curriculum(
    Path(__file__).parent, Qnn, studies=[*groups.STUDIES, *operators.STUDIES], sample=sample, finish=finish
)
