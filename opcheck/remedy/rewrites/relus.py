"""Max(a, b) is b + Relu(a - b). It comes last, since it rounds where the two differ greatly in size."""

from opcheck.remedy.rewrites.rewrite import rewrite
from opcheck.remedy.site import Site, need

_LARGEST = 1e3  # a larger constant is a mask or a guard, and would swallow the other operand


@rewrite("Min", "Max")
def extremum_by_relu(site: Site) -> str:
    need(len(site.node.reads) == 2)
    a, b = site.node.reads
    need(all(stored is None or (abs(stored) <= _LARGEST).all() for stored in map(site.draft.array, (a, b))))
    excess = site.Relu(site.Sub(a, b))
    return site.Add(b, excess) if site.op == "Max" else site.Sub(a, excess)
