"""Write the API's OpenAPI description, from which the web app's types are generated: openapi.py PATH."""

import json
import sys
import tempfile
from pathlib import Path

from stead.core.settings import Settings
from stead.server.app import create_app
from stead.server.features import open_services

target = Path(sys.argv[1])
target.parent.mkdir(parents=True, exist_ok=True)
with tempfile.TemporaryDirectory() as folder:
    services = open_services(Settings(data_dir=Path(folder), database_url=None))
    target.write_text(json.dumps(create_app(services).openapi()), encoding="utf-8")
    services.database.close()
