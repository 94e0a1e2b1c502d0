"""Breaks one write of a transaction, and looks at what is left."""

from contextlib import contextmanager

import sqlalchemy as sa

from stead.profile import tables

PROFILE_TABLES = [table for table in vars(tables).values() if isinstance(table, sa.Table)]


def profile_row_counts(services):
    """Of the tables that have rows."""
    counts = [sa.select(sa.func.count()).select_from(table).scalar_subquery() for table in PROFILE_TABLES]
    with services.database.read() as connection:
        row = connection.execute(sa.select(*counts)).one()
    return {table.name: count for table, count in zip(PROFILE_TABLES, row, strict=True) if count}


@contextmanager
def failing_write(at, error=None):
    """Make the insert or update at this position raise `error`, or with none, break a real constraint.

    Yields the names of the tables written to.
    """
    written = []

    def before(connection, statement, *_):
        if not isinstance(statement, sa.Insert | sa.Update):
            return
        written.append(statement.table.name)
        if len(written) - 1 == at:
            if error:
                raise error
            connection.exec_driver_sql("INSERT INTO profiles (version) VALUES (1)")

    sa.event.listen(sa.Engine, "before_execute", before)
    try:
        yield written
    finally:
        sa.event.remove(sa.Engine, "before_execute", before)
