"""Write the migration that takes the last schema to the tables in the source: new_migration.py "What it does"."""

import sys
import tempfile
from pathlib import Path

from alembic import command
from alembic.script import ScriptDirectory

from stead.core.settings import Settings
from stead.core.tables import metadata
from stead.migrations.upgrade import alembic_config
from stead.server.features import open_services

with tempfile.TemporaryDirectory() as folder:
    database = open_services(Settings(data_dir=Path(folder), database_url=None)).database
    # Alembic would write a table's `info` into the migration, and ours holds functions.
    for table in metadata.tables.values():
        table.info.clear()
    with database.write() as connection:
        config = alembic_config(connection)
        number = int(ScriptDirectory.from_config(config).get_current_head() or 0) + 1
        command.revision(config, sys.argv[1], autogenerate=True, rev_id=f"{number:04}")
    database.close()
