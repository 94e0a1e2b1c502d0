"""Unpacks zip and gzip files on to the disk, within limits that hold whatever an archive claims about itself."""

import gzip
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath
from typing import IO

from stead.core.errors import InvalidError, TooLargeError, shown

MAX_UPLOAD_BYTES = 64 * 2**20
MAX_UNPACKED_BYTES = 256 * 2**20
MAX_MEMBERS = 20_000
MAX_DEPTH = 3

_BLOCK_BYTES = 2**20
_ZIP, _EMPTY_ZIP, _ZIP_ENTRY, _GZIP = b"PK\x03\x04", b"PK\x05\x06", b"PK\x01\x02", b"\x1f\x8b"
_DAMAGE = (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, ValueError, NotImplementedError)


@dataclass(frozen=True)
class File:
    name: PurePosixPath
    """Its place in the archive. It is only ever shown and compared: `path` has a name of our own."""
    path: Path

    def head(self, size: int) -> bytes:
        with self.path.open("rb") as stream:
            return stream.read(size)

    def blocks(self) -> Iterator[bytes]:
        with self.path.open("rb") as stream:
            while block := stream.read(_BLOCK_BYTES):
                yield block

    def read(self, most_bytes: int, kind: str) -> bytes:
        if self.path.stat().st_size > most_bytes:
            raise TooLargeError("FILE_TOO_LARGE", f"{kind} is at most {most_bytes // 2**20} MB.")
        return self.path.read_bytes()


def upload_too_large() -> TooLargeError:
    return TooLargeError("UPLOAD_TOO_LARGE", f"An upload is at most {MAX_UPLOAD_BYTES // 2**20} MB.")


def unpack(path: Path, folder: Path) -> list[File]:
    """The file itself, or all the files in it, which are written into `folder`."""
    return list(_Unpacker(folder).files(File(PurePosixPath(), path), depth=0))


class _Unpacker:
    def __init__(self, folder: Path) -> None:
        self._paths = (folder / f"member-{number}" for number in count())
        self._bytes_left = MAX_UNPACKED_BYTES
        self._members_left = MAX_MEMBERS

    def files(self, file: File, depth: int) -> Iterator[File]:
        head = file.head(4)
        if not head.startswith((_ZIP, _EMPTY_ZIP, _GZIP)):
            yield file
            return
        if depth == MAX_DEPTH:
            raise TooLargeError("ARCHIVE_TOO_DEEP", f"Archives may lie within archives at most {MAX_DEPTH} deep.")
        try:
            members = [self._gunzip(file)] if head.startswith(_GZIP) else self._unzip(file)
        except _DAMAGE as error:
            which = f"The archive {shown(str(file.name))}" if depth else "The archive"
            raise InvalidError("DAMAGED_FILE", f"{which} is damaged or cut short: {shown(str(error))}.") from None
        for member in members:
            yield from self.files(member, depth + 1)

    def _gunzip(self, file: File) -> File:
        with gzip.open(file.path) as stream:
            return self._write(file.name, stream)

    def _unzip(self, file: File) -> list[File]:
        # Counted on the bytes first, because opening a zip makes an object of every entry.
        if sum(block.count(_ZIP_ENTRY) for block in file.blocks()) > self._members_left:
            raise TooLargeError("TOO_MANY_FILES", f"An archive holds at most {MAX_MEMBERS:,} files.")
        with zipfile.ZipFile(file.path) as archive:
            self._members_left -= len(archive.infolist())
            entries = [entry for entry in archive.infolist() if not entry.is_dir() and not _is_litter(entry.filename)]
            if sum(entry.file_size for entry in entries) > self._bytes_left:
                raise _too_large()
            members = []
            for entry in entries:
                _check_readable(entry)
                with archive.open(entry) as stream:
                    members.append(self._write(file.name / entry.filename.replace("\\", "/").lstrip("/"), stream))
            return members

    def _write(self, name: PurePosixPath, stream: IO[bytes] | gzip.GzipFile) -> File:
        path = next(self._paths)
        with path.open("wb") as target:
            while block := stream.read(_BLOCK_BYTES):
                self._bytes_left -= len(block)
                if self._bytes_left < 0:
                    raise _too_large()
                target.write(block)
        return File(name, path)


def _check_readable(entry: zipfile.ZipInfo) -> None:
    if entry.flag_bits & 1:
        raise InvalidError("ENCRYPTED_ARCHIVE", "The archive has a password. Unpack it, and import what it holds.")
    # zipfile inflates the other methods a whole block at a time, with no bound on memory.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InvalidError("UNKNOWN_FORMAT", "The archive uses an unusual compression. Save it as an ordinary zip.")
    if entry.header_offset < 0:
        raise zipfile.BadZipFile("its beginning is missing")


def _is_litter(name: str) -> bool:
    """What macOS adds to a zip."""
    return "__MACOSX/" in name or name.rpartition("/")[2].startswith(("._", ".DS_Store"))


def _too_large() -> TooLargeError:
    return TooLargeError("ARCHIVE_TOO_LARGE", f"An archive unpacks to at most {MAX_UNPACKED_BYTES // 2**20} MB.")
