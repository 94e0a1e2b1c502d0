"""Loads a language's words and patterns, and tells which language a message is in."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal

Lang = Literal["en", "zh"]

HAN = re.compile("[\u3400-\u9fff]")
_LATIN_WORD = re.compile("[A-Za-z]+")


@cache
def load(lang: Lang, name: str) -> dict[str, Any]:
    """The file `<lang>/<name>.toml`, or the files of the folder `<lang>/<name>` with their sections merged.

    The result is shared between callers: do not change it.
    """
    root = files("stead.language").joinpath(lang)
    if (file := root.joinpath(f"{name}.toml")).is_file():
        return tomllib.loads(file.read_text(encoding="utf-8"))
    merged: dict[str, Any] = {}
    for part in sorted(root.joinpath(name).iterdir(), key=lambda each: each.name):
        for section, entries in tomllib.loads(part.read_text(encoding="utf-8")).items():
            merged[section] = merged.get(section, {}) | entries
    return merged


def language_of(text: str) -> Lang:
    """Chinese when Han characters outnumber Latin words, so that a name in the other script does not tip it."""
    return "zh" if len(HAN.findall(text)) > len(_LATIN_WORD.findall(text)) else "en"
