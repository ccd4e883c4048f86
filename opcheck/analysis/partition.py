"""Group a graph's steps into the fewest runs on the target, with what falls back between them.

A step's level rises by one on each edge from the target to the fallback device. Running each level's
fallback steps and then its target steps respects every edge, and no order has fewer runs on the target.
"""

from collections import defaultdict

from msgspec import Struct

from opcheck.analysis.flow import Flow
from opcheck.graph import Key, Tensor


class Partition(Struct, frozen=True):
    graph: int
    on_target: bool
    keys: list[Key]


def partition(flow: Flow) -> list[Partition]:
    """Only a fallback splits. Unknown and unsupported steps do not, so the count is a lower bound."""
    # Stages alternate: even ones are off the target, odd ones on it.
    made_in: dict[Tensor, int] = {}
    stages: dict[int, dict[Key, None]] = defaultdict(dict)
    for step in flow.steps:
        stage = max((made_in.get(tensor, 0) for tensor in step.node.reads), default=0)
        blamed = [key for key in step.keys if key not in step.spared]
        if step.placement != "folded":
            on_target = step.placement != "fallback"
            stage += stage % 2 != on_target
            stages[stage].update(dict.fromkeys(step.keys if on_target else blamed))
        if step.detours:
            stage += stage % 2
            stages[stage].update(dict.fromkeys(blamed))
        if step.spared and stage % 2 == 0:  # the rest of the group goes on after it
            stage += 1
            stages[stage].update(dict.fromkeys(step.spared))
        made_in.update(dict.fromkeys(step.node.writes, stage))
    return [Partition(flow.graph, bool(stage % 2), list(keys)) for stage, keys in sorted(stages.items())]
