from collections.abc import Iterable
from graphlib import TopologicalSorter

import sqlalchemy as sa

from stead.core.scope import Row


def parents_first(table: sa.Table, rows: Iterable[Row]) -> Iterable[Row]:
    """An order in which rows that refer to each other can be inserted. It raises `CycleError` if there is none."""
    names = [key.parent.name for key in table.foreign_keys if key.references(table)]
    if not names:
        return rows
    by_id = {row["id"]: row for row in rows}
    parents = {row_id: [row[name] for name in names if row[name] in by_id] for row_id, row in by_id.items()}
    return [by_id[row_id] for row_id in TopologicalSorter(parents).static_order()]
