"""Some toolchains take only a few partitions, and leave the others on the fallback device."""

from collections import defaultdict
from collections.abc import Iterator

from opcheck.analysis.flow import Build, Flow, Step
from opcheck.analysis.place import Cause
from opcheck.graph import Tensor
from opcheck.matrix import PartitionLimit, applies

_AT_THE_DOOR = {"QUANTIZE", "QuantizeLinear"}  # they convert a float input before the first partition


def drop_partitions(flow: Flow, build: Build) -> Iterator[Cause]:
    for limit in build.target.matrix.partition_limits:
        if limit.keeps == "bodies":  # bodies.py sees to that
            continue
        for step in list(
            _behind_a_fallback(flow) if limit.keeps == "leading" else _beyond(limit, flow, build)
        ):
            subject = build.subject(step.node)
            if step.placement in ("native", "unknown") and applies(limit, subject):
                step.placement, step.spared = "fallback", []
                yield Cause("fallback", "partition", limit, subject, step.keys)


def _behind_a_fallback(flow: Flow) -> Iterator[Step]:
    """Only the main graph has a leading part."""
    tainted: set[Tensor] = set()
    for step in flow.steps:
        if flow.graph or not tainted.isdisjoint(step.node.reads):
            yield step
        elif step.placement != "fallback" or step.node.op in _AT_THE_DOOR:
            continue
        tainted.update(step.node.writes)


def _beyond(limit: PartitionLimit, flow: Flow, build: Build) -> Iterator[Step]:
    runs = [run for run in _greedy_runs(flow, build) if len(run) >= limit.least_nodes]
    if limit.keeps == "largest":
        runs.sort(key=len, reverse=True)
    kept = {step for run in runs[: limit.most] for step in run}
    return (step for step in flow.steps if step not in kept)


def _greedy_runs(flow: Flow, build: Build) -> list[list[Step]]:
    """As runtimes cut a graph: all that is ready on the first node's side, then on the other, and so on.

    That may give one run more than the fewest, which `partition` finds.
    """
    starts_on_target = any(s.node.key[1] == 0 and s.placement != "fallback" for s in flow.steps)
    is_cut = any(step.placement == "fallback" for step in flow.steps)
    made_in: dict[Tensor, int] = {}
    if is_cut and starts_on_target and "fp16-weights" in build.target.matrix.folds:
        made_in = dict.fromkeys(build.constants, 2)  # once a graph is cut, the fallback device unpacks them
    runs: dict[int, list[Step]] = defaultdict(list)
    for step in flow.steps:
        stage = max([int(starts_on_target), *(made_in.get(tensor, 0) for tensor in step.node.reads)])
        if step.placement != "folded":
            stage += stage % 2 == (step.placement == "fallback")  # odd stages are on the target
            runs[stage].append(step)
        made_in.update(dict.fromkeys(step.node.writes, stage))
    return [run for stage, run in sorted(runs.items()) if stage % 2]
