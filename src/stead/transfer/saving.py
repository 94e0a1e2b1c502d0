import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO


@contextmanager
def written_whole(target: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that takes the target's name once it is all on the disk."""
    with NamedTemporaryFile(dir=target.parent, prefix=".stead-", suffix=".partial", delete=False) as stream:
        try:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
            Path(stream.name).replace(target)
        finally:
            Path(stream.name).unlink(missing_ok=True)
