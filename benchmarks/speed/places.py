"""Empty databases of either kind, with commits as durable as in production."""

from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import argon2
import psycopg
from fastapi.testclient import TestClient

from stead.accounts import passwords
from stead.core.settings import Settings
from stead.server.app import create_app
from stead.server.features import open_services
from tests.support import postgres
from tests.support.api import NOW


@contextmanager
def databases(kind):
    """Yields a function that makes the settings of a new database."""
    with ExitStack() as stack:
        folder, url = stack.enter_context(TemporaryDirectory(prefix="stead-bench-")), None
        if kind == "postgresql":
            binaries = postgres.find_binaries()
            if binaries is None:
                raise SystemExit("PostgreSQL is not installed. Choose --database sqlite.")
            url = stack.enter_context(postgres.throwaway_server(binaries, fsync="on")).url
        usual = {"signup": "open", "rate_limits": False, "fake_now": NOW, "model": None}
        yield lambda: Settings(
            data_dir=Path(mkdtemp(dir=folder)), database_url=url and postgres.new_database(url), **usual
        )


@contextmanager
def filling(settings):
    """The application in this process, to put data in before a server is started on it."""
    services = open_services(settings)
    # Nobody signs in during a benchmark, and a thousand real hashes would take minutes.
    passwords._hasher = argon2.PasswordHasher.from_parameters(argon2.profiles.CHEAPEST)
    with TestClient(create_app(services)) as http:
        yield services, http
        if settings.database_url:
            # As autovacuum would have, long before an account is years old.
            with psycopg.connect(settings.database_url, autocommit=True) as connection:
                connection.execute("VACUUM ANALYZE")
