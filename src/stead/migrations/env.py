"""Alembic's entry point. `upgrade.py` supplies the connection, inside its own transaction."""

from typing import Any, Literal

from alembic import context

from stead.core.tables import UtcDateTime, metadata


def _render(kind: str, item: Any, _context: Any) -> str | Literal[False]:
    """Keep generated migrations free of the application's own types, which may change."""
    return "sa.DateTime(timezone=True)" if kind == "type" and isinstance(item, UtcDateTime) else False


context.configure(connection=context.config.attributes["connection"], target_metadata=metadata, render_item=_render)
context.run_migrations()
