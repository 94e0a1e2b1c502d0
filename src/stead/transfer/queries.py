from datetime import timedelta
from typing import Literal
from uuid import UUID

import sqlalchemy as sa

from stead.core.fields import Timestamp
from stead.core.schema import View
from stead.core.scope import Scope
from stead.transfer.report import ImportReport, Progress
from stead.transfer.tables import import_reports, imports

_SILENT_FOR = timedelta(minutes=2)


class ImportView(View):
    id: UUID
    filename: str | None
    started_at: Timestamp
    state: Literal["running", "interrupted", "done", "undone"]
    """An interrupted import, whose server stopped, has added nothing."""
    progress: Progress
    report: ImportReport | None


def import_views(scope: Scope) -> list[ImportView]:
    """Newest first."""
    columns = import_reports.c
    query = (
        sa.select(imports, columns.progress, columns.updated_at, columns.report)
        .join_from(imports, import_reports)
        .where(scope.owns(imports))
        .order_by(imports.c.started_at.desc())
    )
    views = []
    for row in scope.connection.execute(query).mappings():
        if row["report"]:
            state = "done" if row["is_published"] else "undone"
        else:
            state = "interrupted" if scope.now - row["updated_at"] > _SILENT_FOR else "running"
        views.append(ImportView.model_validate({**row, "state": state}))
    return views
