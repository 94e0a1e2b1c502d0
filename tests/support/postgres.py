"""A throwaway PostgreSQL server on a free loopback port."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4


def find_binaries():
    """The folder that holds initdb, or None. Debian keeps it off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def new_database(server_url):
    import psycopg

    name = f"test_{uuid4().hex}"
    with psycopg.connect(f"{server_url}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{server_url}/{name}"


@dataclass(frozen=True)
class Cluster:
    url: str
    """Without a database name."""
    start: Callable[[], None]
    crash: Callable[[], None]


@contextmanager
def throwaway_server(binaries, fsync="off"):
    # PostgreSQL refuses to run as root.
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="stead-postgres-") as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [binaries / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, capture_output=True)

        port = free_port()
        # A zone far from UTC shows up any reliance on the database's own.
        options = f"-p {port} -h 127.0.0.1 -k {folder} -c fsync={fsync} -c timezone=Pacific/Chatham"
        run("initdb", "-U", "stead", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        cluster = Cluster(
            f"postgresql://stead@127.0.0.1:{port}",
            start=lambda: run("pg_ctl", "-o", options, "-l", f"{folder}/log", "-w", "start"),
            crash=lambda: run("pg_ctl", "-m", "immediate", "-w", "stop"),
        )
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.crash()
