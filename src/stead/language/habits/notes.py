"""Reads the note at the end of a log or a skip: "ran today, note: sore knee"."""

from collections.abc import Callable
from dataclasses import replace

from stead.language.habits.naming import Readings
from stead.language.scene import Scene

_TAKE_A_NOTE = ("LogHabit", "SkipHabit")


def read_noted(message: str, scene: Scene, read: Callable[[str, Scene], Readings]) -> Readings:
    """Empty unless the message ends in a note that has a log to go on. The note's own words ask for nothing."""
    marker = scene.grammar.find("note_marker", message)
    note = message[marker.end() :].strip(" \n\"'“”「」") if marker else ""
    if not marker or not note:
        return ()
    *earlier, last = read(message[: marker.start()], scene)
    if last.kind != "action" or last.type not in _TAKE_A_NOTE:
        return ()
    return (*earlier, replace(last, args={**last.args, "note": note}))
