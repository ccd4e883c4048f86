"""Sizes past which a model is refused at once. They lie well above any real one."""

from opcheck.errors import OpcheckError

MOST_NODES = 1_000_000
MOST_OPERANDS = 20 * MOST_NODES


def require_few_nodes(count: int) -> None:
    if count > MOST_NODES:
        raise OpcheckError(f"the model has, or expands to, over {MOST_NODES:,} nodes")
