"""Results -> pass or fail."""

from opcheck.gate.judge import judge
from opcheck.gate.policy import Policy, parse_fail_on
from opcheck.gate.report import Failure, Report

__all__ = ["Failure", "Policy", "Report", "judge", "parse_fail_on"]
