"""A server process, and an HTTP client that adds as little as possible to what is measured."""

import http.client
import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.support.postgres import free_port

STEAD = [sys.executable, "-m", "stead", "serve"]


class Client:
    def __init__(self, port, token):
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
        self._used_at = 0
        self.sign_in(token)

    def sign_in(self, token):
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def timed(self, method, path, body=None):
        """The seconds that a request took, and its answer. It raises unless everything in it succeeded."""
        # The server hangs up on an idle connection.
        if time.monotonic() - self._used_at > 3:
            self._connection.close()
            self._connection.connect()
        began = time.perf_counter()
        self._connection.request(method, f"/api/v1{path}", body and json.dumps(body).encode(), self._headers)
        response = self._connection.getresponse()
        text = response.read()
        seconds, self._used_at = time.perf_counter() - began, time.monotonic()
        if response.status >= 300 or b'"status":"Failed"' in text:
            raise RuntimeError(f"{method} {path}: {response.status} {text[:400]!r}")
        return seconds, json.loads(text)

    def act(self, *actions):
        seconds, answer = self.timed("POST", "/actions", {"actions": actions})
        return seconds, answer["actions"]

    def undo(self, results):
        self.act(*({"type": "Undo", "receiptId": each["receiptId"]} for each in reversed(results)))


@dataclass(frozen=True)
class Server:
    port: int
    pid: int
    start_seconds: float

    def memory_mib(self):
        return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{self.pid}/status").read_text())[1]) / 1024


@contextmanager
def started(command, environment):
    port, began = free_port(), time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, "--port", str(port)], env=environment, **quiet) as process:
        try:
            while not _answers(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{command} ended with status {process.returncode}")
                time.sleep(0.01)
            yield Server(port, process.pid, time.perf_counter() - began)
        finally:
            process.terminate()


def _answers(port):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    try:
        connection.request("GET", "/readyz")
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()
