"""Text as people's programs save it."""

import codecs
import re
import unicodedata
from collections.abc import Iterator

from stead.core.errors import InvalidError
from stead.transfer.archives import File
from stead.transfer.report import Tally

MAX_LINE_LENGTH = 2**20
HEAD_BYTES = 2**16

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UTF_8 = "utf-8-sig"
_CHINESE = "gb18030"
_CHINESE_WORD = re.compile(rb"(?:[\xb0-\xf7][\xa1-\xfe]){2}")
_OR_WINDOWS = "stead-or-windows-1252"
_NOT_TEXT = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff\ufeff]")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_OR_WINDOWS, _as_windows_1252)


def head_of(file: File) -> str:
    """Enough of its beginning to tell the format."""
    head = file.head(HEAD_BYTES)
    return head.decode(wide_encoding(head) or _UTF_8, "replace")


def lines_of(file: File, encoding: str) -> Iterator[str]:
    """Every kind of line end becomes a line feed."""
    with file.path.open(encoding=encoding, errors=_OR_WINDOWS) as stream:
        while line := stream.readline(MAX_LINE_LENGTH):
            if len(line) == MAX_LINE_LENGTH:
                raise InvalidError("LINE_TOO_LONG", f"A line of the file is over {MAX_LINE_LENGTH:,} characters long.")
            yield line


def decode(data: bytes, encoding: str) -> str:
    return data.decode(encoding, _OR_WINDOWS)


def encoding_of(file: File, tally: Tally) -> str:
    """For `lines_of` and `decode`, which read whatever is not UTF-8 as Windows-1252."""
    if wide := wide_encoding(file.head(HEAD_BYTES)):
        return wide
    if _decodes(file, _UTF_8):
        return _UTF_8
    is_chinese = _decodes(file, _CHINESE) and any(map(_CHINESE_WORD.search, file.blocks()))
    name = "GB 18030" if is_chinese else "Windows-1252"
    tally.warn("ENCODING_GUESSED", f"The file is not UTF-8, and was read as {name}. Check accented letters.")
    return _CHINESE if is_chinese else _UTF_8


def wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _BOMS:
        if head.startswith(mark):
            return encoding
    start = head[:64]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) > len(start) // 4:
            return encoding
    return None


def _decodes(file: File, encoding: str) -> bool:
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        for block in file.blocks():
            decoder.decode(block)
        decoder.decode(b"", final=True)
    except UnicodeDecodeError:
        return False
    return True


def note(text: object, longest: int = 4000) -> str | None:
    """Storable text, or None where there is none."""
    if not text:
        return None
    return unicodedata.normalize("NFC", _NOT_TEXT.sub("", str(text))).strip()[:longest] or None


def title(text: object, longest: int = 200) -> str:
    """One line of storable text. It may be empty."""
    return " ".join((note(text) or "").split())[:longest].rstrip()


def keyword(text: str) -> str:
    """A header or a fixed word, whatever its case, width, spacing and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
