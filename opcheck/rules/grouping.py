"""Nodes with one cause make one finding."""

from collections import defaultdict
from dataclasses import replace

from opcheck.analysis import GRAVITY, Cause
from opcheck.matrix import Entry, Matrix
from opcheck.rules.dynamic_shape import waits_for_shapes
from opcheck.rules.finding import Finding
from opcheck.rules.registry import RULES
from opcheck.rules.rule import Rule
from opcheck.text import listing


def findings_from(causes: list[Cause], matrix: Matrix) -> list[Finding]:
    """Worst first. Within a severity: those of the whole model, then by the count."""
    groups: dict[tuple[str, str | None, str | None, str], list[Cause]] = defaultdict(list)
    for cause in causes:
        rule = _rule_for(cause)
        op = None if cause.origin in ("model", "partition") else cause.subject.node.op
        limit = None if isinstance(cause.statement, Entry) or cause.origin == "entry" else cause.statement.id
        if waits_for_shapes(cause):  # one remedy for all of them
            op = limit = None
        groups[rule.name, op, limit, cause.severity].append(cause)
    findings = [
        _finding(RULES[rule], op, limit, group, matrix) for (rule, op, limit, _), group in groups.items()
    ]
    return sorted(findings, key=lambda f: (-GRAVITY[f.severity], bool(f.nodes), -f.count, f.nodes))


def _rule_for(cause: Cause) -> Rule:
    return next(rule for rule in RULES.values() if rule.claims(cause))


def _finding(rule: Rule, op: str | None, limit: str | None, causes: list[Cause], matrix: Matrix) -> Finding:
    first = causes[0]
    statement = first.statement
    assert statement.evidence
    # A matrix's words describe a node that breaks the limit, not one that only might.
    why, fix = ("", "") if first.undecided else (statement.why, statement.fix)
    # First why it leaves the target, then why that is fatal.
    told = replace(first, severity="fallback") if first.then or first.refusal else first
    message = why or _rule_for(told).explain(told, matrix)
    required = found = None
    if breaches := [cause.breach for cause in causes if cause.breach and limit]:
        required = listing(dict.fromkeys(breach.required for breach in breaches))
        found = listing(dict.fromkeys(breach.found for breach in breaches if breach.found), most=3) or None
        message += f" Requires {required}; {f'found {found}' if found else 'that cannot be decided'}."
    if first.then:
        message += (
            f" {first.then.why} That is {first.then.evidence} {matrix.sources[str(first.then.evidence)]}."
        )
    if first.refusal:
        host, cause = first.refusal
        [refusal] = findings_from([cause], host.matrix)
        message += f" But {host.id} refuses it: {refusal.message}"
    return Finding(
        rule=rule.name,
        severity=first.severity,
        op=op,
        limit=limit,
        message=message,
        required=required,
        found=found,
        evidence=statement.evidence,
        source=matrix.sources[statement.evidence],
        fix=fix or rule.fix or None,
        count=len(causes),
        nodes=sorted({key for cause in causes for key in cause.keys}),
    )
