"""The result object, the settings, and check(), which runs everything below it."""

from opcheck.checking.batch import Problem, check_all
from opcheck.checking.inventory import OperatorUse, list_operators
from opcheck.checking.result import Counts, NodeResult, Result, Segment
from opcheck.checking.run import check
from opcheck.checking.settings import Job, Settings

__all__ = [
    "Counts",
    "Job",
    "NodeResult",
    "OperatorUse",
    "Problem",
    "Result",
    "Segment",
    "Settings",
    "check",
    "check_all",
    "list_operators",
]
