"""`python -m tests.faults.respawning PORT FD`: for each line of input, kill -9 the server, say so, and start another.

The server is forked from this process, which has already imported it, so a restart takes a fraction of a second.
"""

import os
import signal
import sys

from stead.cli.serve import run
from stead.server.features import build_registry, feature_modules

build_registry()
list(feature_modules("routes"))
while True:
    if (server := os.fork()) == 0:
        run("127.0.0.1", int(sys.argv[1]), workers=1)
        os._exit(0)
    line = sys.stdin.readline()
    os.kill(server, signal.SIGKILL)
    os.waitpid(server, 0)
    if not line:
        break
    os.write(int(sys.argv[2]), b"killed\n")
