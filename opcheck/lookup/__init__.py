"""What the matrices say, with no model: `opcheck explain` and `opcheck matrix`."""

from opcheck.lookup.changes import Change, changes_between
from opcheck.lookup.explain import Explanation, explain
from opcheck.lookup.support import Support, Table, table_of

__all__ = ["Change", "Explanation", "Support", "Table", "changes_between", "explain", "table_of"]
