"""Some toolchains take a branch or a loop together with its bodies, or leave them all."""

from collections.abc import Iterator

from opcheck.analysis.flow import Build, Flow, Step
from opcheck.analysis.place import Cause


def bind_bodies(flows: list[Flow], build: Build) -> Iterator[Cause]:
    """`flows` has each body after the graph that calls it."""
    limit = next((given for given in build.target.matrix.partition_limits if given.keeps == "bodies"), None)
    if limit is None:
        return
    steps_of = {build.model.graphs[flow.graph]: flow.steps for flow in reversed(flows)}
    families: list[list[Step]] = [
        [owner, *(step for body in owner.node.subgraphs.values() for step in steps_of.get(body, ()))]
        for flow in flows
        for owner in flow.steps
        if owner.node.subgraphs
    ]
    for family in (*reversed(families), *families):  # outwards, and then inwards again
        if any(step.placement in ("fallback", "unsupported") for step in family):
            for step in family:
                if step.placement in ("native", "unknown"):
                    step.placement, step.spared = "fallback", []
                    yield Cause("fallback", "partition", limit, build.subject(step.node), step.keys)
