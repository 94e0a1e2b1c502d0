import pytest

from stead.transfer import archives
from stead.transfer.formats import detection
from stead.transfer.formats.history import History
from stead.transfer.report import Options, Tally


@pytest.fixture
def read(tmp_path):
    """Reads a file with no database, and returns its `History`."""

    def read_content(content, zone="America/Los_Angeles", **options):
        (path := tmp_path / "upload").write_bytes(content.encode() if isinstance(content, str) else content)
        history = History(Options(zone, **options), Tally())
        detection.read_all(archives.unpack(path, tmp_path), history)
        return history

    return read_content
