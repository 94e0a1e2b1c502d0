"""Cuts a message at every place where a clause could end."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from stead.language.clauses.clause import LONGEST_CLAUSE_CHARS, Joint
from stead.language.clauses.spelling import CROSS, TICK
from stead.language.numbers import find_numbers
from stead.language.scene import Scene
from stead.language.tracking.reports import reports_in

_JOINTS: tuple[Joint, ...] = ("stop", "but", "colon", "and", "comma")
_MARK = re.compile(f"[{TICK}{CROSS}](?: ?[{TICK}{CROSS}])*")


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    joint: Joint
    """What comes before it."""
    has_question_mark: bool = False


_Cut = tuple[int, int, Joint]


def cut(text: str, scene: Scene) -> list[Piece]:
    unbroken = _unbroken(text, scene)
    cuts = [(*match.span(), joint) for joint in _JOINTS for match in scene.grammar.find_all(joint, text)]
    cuts = [each for each in [*cuts, *_cuts_at_marks(text)] if each[0] not in unbroken]
    pieces: list[Piece] = []
    position = 0
    joint: Joint = "stop"
    for start, end, kind in sorted([*cuts, (len(text), len(text), "stop")]):
        if text[position:start].strip():
            for piece in _reports(Piece(position, start, joint, "?" in text[start:end]), text, scene):
                pieces += _run_ons(piece, text, scene)
            joint = kind
        else:
            joint = min(joint, kind, key=_JOINTS.index)
        position = max(position, end)
    return pieces


def _unbroken(text: str, scene: Scene) -> set[int]:
    spans = [match.span() for match in scene.grammar.find_all("unbroken", text)]
    spans += [(number.start, number.end) for number in find_numbers(text)]
    for habit in scene.world.habits:
        title = re.escape(habit.title).replace(r"\&", "and")
        spans += [match.span() for match in re.finditer(title, text, re.IGNORECASE)]
    return {at for start, end in spans for at in range(start + 1, end)}


def _cuts_at_marks(text: str) -> Iterator[_Cut]:
    """Ticks and crosses follow what they mark, unless their line starts with one."""
    for line in re.finditer(".+", text):
        leads = _MARK.match(line[0].lstrip("-* "))
        for mark in _MARK.finditer(text, *line.span()):
            at = mark.start() if leads else mark.end()
            yield at, at, "comma"


def _reports(piece: Piece, text: str, scene: Scene) -> Iterator[Piece]:
    """A report may run straight on from another, or from a habit: "weighed 80 drank 500 ml"."""
    words = text[piece.start : piece.end]
    gaps = scene.grammar.find_all("next_report", words) if len(words) <= LONGEST_CLAUSE_CHARS else []
    start, joint = piece.start, piece.joint
    for gap_start, gap_end in sorted(gap.span() for gap in gaps):
        before, after = text[start : piece.start + gap_start].strip(), words[gap_end:].strip()
        if not before or scene.grammar.find("unfinished", before):
            continue
        is_habit = scene.sketch(before).mentions and scene.grammar.find("says_done", before)
        if any(not each.missing for each in reports_in(before, scene)) or (is_habit and reports_in(after, scene)):
            yield Piece(start, piece.start + gap_start, joint, piece.has_question_mark)
            start, joint = piece.start + gap_end, "comma"
    yield Piece(start, piece.end, joint, piece.has_question_mark)


def _run_ons(piece: Piece, text: str, scene: Scene) -> list[Piece]:
    """Dictation has no punctuation, so a second habit may start a second clause."""
    words = text[piece.start : piece.end]
    if len(words) > LONGEST_CLAUSE_CHARS or scene.grammar.start("listing", scene.grammar.trim(words, "lead_in")):
        return [piece]
    bounds = [piece.start]
    for first, second in pairwise(scene.mentions(words)):
        gap = words[first.end : second.start]
        if found := scene.grammar.find("run_on", words[first.end : second.end]):
            bounds += [piece.start + first.end + at for at in found.span()]
        elif scene.grammar.full("list_gap", gap) and first.habits and second.habits:
            bounds += [piece.start + first.end, piece.start + second.start]
        elif second.is_past and not scene.grammar.find("same_clause", gap):
            bounds += [piece.start + second.start] * 2
    spans = zip(bounds[::2], [*bounds[1::2], piece.end], strict=True)
    return [
        Piece(start, end, piece.joint if start == piece.start else "and", piece.has_question_mark)
        for start, end in spans
    ]
