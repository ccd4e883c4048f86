"""Rockchip's NPUs, through rknn-toolkit2."""

from pathlib import Path

from opcheck.lab.recipes.samples import sample
from opcheck.lab.studies.rockchip import (
    arithmetic,
    groups,
    layout,
    movement,
    plain,
    reductions,
    whole_model,
    windows,
)
from opcheck.lab.study import Curriculum
from opcheck.lab.toolchains.rknn import Rknn

_MODULES = (whole_model, plain, arithmetic, windows, reductions, movement, layout, groups)

CURRICULUM = Curriculum(
    Path(__file__).parent,
    Rknn,
    studies=[study for module in _MODULES for study in module.STUDIES],
    sample=sample,
    no_kernel="The model builds, but the board has no kernel for this operator and fails to load it.",
)
