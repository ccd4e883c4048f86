"""Facts about where a node's input comes from."""

from opcheck.matrix.facts.fact import Fact, Subject

_MOST_STEPS = 256
_REGROUPS = {"Concat", "Gather", "Pad", "Slice", "Split"}


def _is_flattened(subject: Subject) -> bool:
    """Whether input 0 was flattened from rank 4 to rank 3, and has kept all its positions since."""
    tensor = subject.node.input(0)
    if tensor is None or tensor.rank != 3:
        return False
    for _ in range(_MOST_STEPS):
        maker = subject.makers.get(tensor)
        variables = [t for t in maker.reads if not subject.is_constant(t)] if maker else []
        if not maker or not variables or maker.op in _REGROUPS:
            return False
        if (tensor := variables[0]).rank != 3:
            return maker.op == "Reshape" and tensor.rank == 4
    return False


FACTS = {"flattened": Fact("input 0", _is_flattened, states=("of its own rank", "a flattened feature map"))}
