"""Some toolchains take only a few partitions, and leave the others on the fallback device."""

from collections.abc import Iterator

from opcheck.analysis.flow import Build, Flow, Step
from opcheck.analysis.partition import partition
from opcheck.analysis.place import Cause
from opcheck.graph import Tensor
from opcheck.matrix import PartitionLimit, applies

_AT_THE_DOOR = {"QUANTIZE", "QuantizeLinear"}  # they convert a float input before the first partition


def drop_partitions(flow: Flow, build: Build) -> Iterator[Cause]:
    for limit in build.target.matrix.partition_limits:
        for step in list(_behind_a_fallback(flow) if limit.keeps == "leading" else _beyond(limit, flow)):
            subject = build.subject(step.node)
            if step.placement in ("native", "unknown") and applies(limit, subject):
                step.placement, step.spared = "fallback", []
                yield Cause("fallback", "partition", limit, subject, step.keys)


def _behind_a_fallback(flow: Flow) -> Iterator[Step]:
    tainted: set[Tensor] = set()
    for step in flow.steps:
        if not tainted.isdisjoint(step.node.reads):
            yield step
        elif step.placement != "fallback" or step.node.op in _AT_THE_DOOR:
            continue
        tainted.update(step.node.writes)


def _beyond(limit: PartitionLimit, flow: Flow) -> Iterator[Step]:
    runs = [run for run in partition(flow) if run.on_target and len(run.keys) >= limit.least_nodes]
    if limit.keeps == "largest":
        runs.sort(key=lambda run: -len(run.keys))
    kept = {key for run in runs[: limit.most] for key in run.keys}
    return (step for step in flow.steps if not kept.issuperset(step.keys))
