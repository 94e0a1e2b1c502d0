"""The choke point for writes: it records each row before and after, and can write the old values back."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from functools import cache
from typing import Any, TypedDict
from uuid import UUID, uuid4

import sqlalchemy as sa
from pydantic_core import to_jsonable_python

from stead.core.errors import ConflictError
from stead.core.scope import Row, Scope
from stead.core.tables import metadata

_DECODERS: dict[type, Any] = {UUID: UUID, datetime: datetime.fromisoformat, date: date.fromisoformat}
_IDS_PER_STATEMENT = 500
_FITS = "fits"
_WATCHER = "watcher"


class Change(TypedDict):
    """One row's change, as JSON. `before` is None for an insert, and `after` for a delete."""

    table: str
    id: str
    before: Row | None
    after: Row | None


Watcher = Callable[[Scope, Sequence[Change]], None]


class Journal:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self.changes: list[Change] = []
        self._settled = 0

    def insert(self, table: sa.Table, **values: Any) -> Row:
        """Add a row for this user, and return it. Columns left out are NULL: tables have no defaults."""
        return self.insert_all(table, [values])[0]

    def insert_all(self, table: sa.Table, given: Sequence[Row]) -> list[Row]:
        """Add several rows in one trip to the database."""
        blank: Row = dict.fromkeys(table.c.keys())
        rows = [blank | {"id": uuid4()} | values | {"user_id": self._scope.user.id} for values in given]
        if rows:
            self._scope.connection.execute(_insert_into(table), rows)
        for row in rows:
            self._record(table, row["id"], None, row)
        return rows

    def update(self, table: sa.Table, row_id: UUID, /, **values: Any) -> Row:
        """Change a row, and return it. Writing the values that it already has records nothing."""
        before = self._scope.get(table, row_id, "row")
        after = before | values
        if _encode(after) != _encode(before):
            self._scope.connection.execute(table.update().where(table.c.id == row_id).values(values))
            self._record(table, row_id, before, after)
        return after

    def delete(self, table: sa.Table, *where: sa.ColumnElement[bool]) -> list[Row]:
        """Delete this user's matching rows, and return them.

        Rows that belong to them go first, explicitly, because the database's own cascade would not be recorded.
        """
        rows = self._scope.rows(table, *where)
        for start in range(0, len(rows), _IDS_PER_STATEMENT):
            ids = [row["id"] for row in rows[start : start + _IDS_PER_STATEMENT]]
            for column in references_to(table):
                self.delete(column.table, column.in_(ids))
            for row in self._scope.rows(table, table.c.id.in_(ids)):
                self._record(table, row["id"], row, None)
            self._scope.connection.execute(table.delete().where(table.c.id.in_(ids)))
        return rows

    def settle(self) -> None:
        """Tell the tables' watchers what has changed. The runner does so after each handler."""
        news: dict[Watcher, list[Change]] = {}
        for change in self.changes[self._settled :]:
            if watcher := metadata.tables[change["table"]].info.get(_WATCHER):
                news.setdefault(watcher, []).append(change)
        self._settled = len(self.changes)
        for watcher, changes in news.items():
            watcher(self._scope, changes)

    def revert(self, changes: Sequence[Change]) -> None:
        """Write the old values back, as new recorded writes. The caller rolls back if this raises."""
        for change in reversed(changes):
            if not self.still_holds(change):
                raise ConflictError("UNDO_CONFLICT", "That has changed since. Undo the later change first.")
            try:
                self._write_back(change)
            except sa.exc.IntegrityError:
                message = "That cannot be put back: what it belonged to is gone, or something has taken its place."
                raise ConflictError("UNDO_CONFLICT", message) from None
        for change in changes:
            table = metadata.tables[change["table"]]
            fits = table.info.get(_FITS)
            row = fits and self._scope.first(table, table.c.id == UUID(change["id"]))
            if fits and row and not fits(self._scope, row):
                raise ConflictError("UNDO_CONFLICT", "That would not fit with later changes. Undo those first.")

    def still_holds(self, change: Change) -> bool:
        """Whether the row is as the change left it. A column that a later release added is not compared."""
        table = metadata.tables[change["table"]]
        current, expected = _encode(self._scope.first(table, table.c.id == UUID(change["id"]))), change["after"]
        if current is None or expected is None:
            return current is expected
        return all(current[name] == value for name, value in expected.items() if name in current)

    def _write_back(self, change: Change) -> None:
        table, row_id = metadata.tables[change["table"]], UUID(change["id"])
        if change["before"] is None:
            for column in references_to(table):
                if self._scope.first(column.table, column == row_id):
                    later = column.table.name.replace("_", " ")
                    raise ConflictError("UNDO_CONFLICT", f"Later {later} depend on that. Undo those first.")
            self.delete(table, table.c.id == row_id)
        elif change["after"] is None:
            self.insert(table, **dict(_decode(table, change["before"])))
        else:
            self.update(table, row_id, **dict(_decode(table, change["before"])))

    def _record(self, table: sa.Table, row_id: UUID, before: Row | None, after: Row | None) -> None:
        self.changes.append(Change(table=table.name, id=str(row_id), before=_encode(before), after=_encode(after)))


def check_after_undo(table: sa.Table, fits: Callable[[Scope, Row], bool]) -> None:
    """Have Undo refuse unless each row that it writes to `table` still `fits`. For rules that span rows."""
    table.info[_FITS] = fits


def watch(tables: Sequence[sa.Table], watcher: Watcher) -> None:
    """Have `watcher` called with each action's changes to these tables, Undo's too. For keeping a cache true."""
    for table in tables:
        table.info[_WATCHER] = watcher


def snapshot(table: sa.Table, row: Row) -> Change:
    """A row as it stands, for `still_holds` to check later."""
    return Change(table=table.name, id=str(row["id"]), before=None, after=_encode(row))


@cache
def _insert_into(table: sa.Table) -> sa.Insert:
    return table.insert()


@cache
def references_to(table: sa.Table) -> tuple[sa.Column[Any], ...]:
    """Bookkeeping rows are no part of an action's record, and go by the database's cascade."""
    recorded = [other for other in metadata.sorted_tables if not other.info.get("bookkeeping")]
    return tuple(key.parent for other in recorded for key in other.foreign_keys if key.references(table))


def _encode(row: Row | None) -> Row | None:
    encoded: Row | None = to_jsonable_python(row)
    return encoded


def _decode(table: sa.Table, row: Row) -> Iterator[tuple[str, Any]]:
    for column in table.c:
        if column.name in row:
            value = row[column.name]
            decode = _DECODERS.get(column.type.python_type)
            yield column.name, decode(value) if decode and value is not None else value
