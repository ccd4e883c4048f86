"""Hold results against a policy."""

from opcheck.checking import Problem, Result
from opcheck.gate.policy import Policy
from opcheck.gate.report import Failure, Report


def judge(results: list[Result], errors: list[Problem], policy: Policy) -> Report:
    failures = [
        Failure(result.model, result.target, f"{finding.severity} {finding.title}")
        for result in results
        for finding in result.findings
        if finding.severity in policy.fail_on
    ]
    return Report(passed=not failures and not errors, failures=failures, errors=errors, results=results)
