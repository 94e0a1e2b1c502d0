"""`python -m tests.releases.record NAME`: keep what this release offers and stores, for later ones to be held to."""

import gzip
import json
import sys
import tempfile
from datetime import datetime
from pathlib import Path

from fastapi.testclient import TestClient

from stead.core.settings import Settings
from stead.demo import account
from stead.server.app import create_app
from stead.server.features import open_services
from stead.transfer.backups import back_up
from tests.releases.surface import describe
from tests.support.api import NOW, PASSWORD, Api, ok

READS = [
    *("/profile", "/habits", "/workouts?limit=3", "/weights?limit=5", "/activities?limit=3", "/travel"),
    *("/vertical-plans", "/nutrition/days/2026-03-15", "/plates", "/pauses"),
    "/schedule-items?start_at=2026-03-16T00:00:00Z&end_at=2026-03-23T00:00:00Z",
]


def sign_in(http):
    session = ok(http.post("/api/v1/auth/login", json={"email": account.EMAIL, "password": PASSWORD}))
    return Api(http, session["access_token"], session["user_id"])


def answers(api):
    return {path: ok(api.get(path)) for path in READS}


def record(folder):
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        services = open_services(Settings(data_dir=Path(scratch), database_url=None))
        services.clock.set(datetime.fromisoformat(NOW))
        account.create(services, PASSWORD, "America/Los_Angeles", days=14)
        with TestClient(create_app(services)) as http:
            api = sign_in(http)
            api.do("SetTravel", timezone="Asia/Tokyo", startDate="2026-04-01", endDate="2026-04-08")
            api.do("PauseCoaching", **{"from": "2026-03-20", "until": "2026-03-22"})
            api.say("read 30 pages, bench 3x8 at 40")
            for name, content in (("surface", describe(http, api.token)), ("answers", answers(api))):
                (folder / f"{name}.json").write_text(json.dumps(content, indent=1) + "\n")
            (folder / "export.zip").write_bytes(api.get("/export").content)
            (folder / "backup.zip").unlink(missing_ok=True)
            back_up(services.settings, folder / "backup.zip", services.clock.now())
        (folder / "stead.db.gz").write_bytes(gzip.compress(Path(scratch, "stead.db").read_bytes()))


if __name__ == "__main__":
    record(Path(__file__).parent / sys.argv[1])
