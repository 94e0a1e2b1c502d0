"""Reads a correction of the last result or of the clause before: "no, 65 kg", "actually that was yesterday"."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from stead.language.clauses.clause import LONGEST_CLAUSE_CHARS
from stead.language.clauses.spelling import respell
from stead.language.habits.naming import Readings
from stead.language.readings import Choice, Question, Reading
from stead.language.scene import Scene
from stead.language.tracking.amending import amended
from stead.language.tracking.figures import figured

_NEAR = 0.1


def read_correction(message: str, scene: Scene, read: Callable[[str, Scene], Readings]) -> Readings:
    """Empty unless the message opens by correcting the latest changes. `read` reads whatever follows."""
    grammar, done = scene.grammar, scene.world.last_done
    if not done or len(message) > LONGEST_CLAUSE_CHARS:
        return ()
    spelled = respell(message, grammar.lang)
    gap = grammar.find("after_fix", spelled.text)
    said = spelled.text[: gap.start()] if gap else spelled.text
    earlier = [Reading(message, "action", each.type, each.args, replaces=each.receipt_id) for each in done]
    fixes = _fixes(earlier, said, scene)
    if len(near := {index: fix for index, fix in fixes.items() if _is_near(earlier[index], fix)}) == 1:
        fixes = near
    if len(fixes) > 1 and not scene.sketch(said).dated:
        choices = tuple(Choice(done[index].name, (fix,)) for index, fix in fixes.items())
        fixes = {0: Reading(message, "ask", question=Question("which_entry", grammar.say("which_entry"), choices))}
    more = read(spelled.as_typed(gap.end(), len(spelled.text)), scene) if gap and fixes else ()
    return (*fixes.values(), *more)


def corrected(earlier: Readings, typed: str, scene: Scene) -> Readings:
    """These readings, as a correction in the same message leaves them. Empty if the words are none."""
    fixes = _fixes(earlier, respell(typed, scene.grammar.lang).text, scene)
    return tuple(fixes.get(index, each) for index, each in enumerate(earlier)) if fixes else ()


def _fixes(earlier: Sequence[Reading], text: str, scene: Scene) -> dict[int, Reading]:
    """By position, each action that the words could be about, as they leave it."""
    grammar = scene.grammar
    said = grammar.trim(text, "fix_lead", "answer_end")
    contrast = grammar.full("contrast", said)
    is_contrast = contrast and (figured(contrast["wrong"]).figures or scene.sketch(contrast["wrong"]).dated)
    is_marked = grammar.start("fix_lead", text) or grammar.find("fix_mark", text) or is_contrast
    if not said or not is_marked or "?" in said or grammar.find("addition", said):
        return {}
    fixes = {
        index: replace(each, args=args)
        for index, each in enumerate(earlier)
        if each.kind == "action" and each.type and (args := amended(each.type, each.args, said, scene))
    }
    # After a mere "actually", another exercise, food or habit is the next thing that was done.
    is_firm = grammar.find("firm_fix", text)
    return {index: fix for index, fix in fixes.items() if is_firm or _names(fix) == _names(earlier[index])}


def _is_near(old: Reading, new: Reading) -> bool:
    """After a bench press at 62.5 kg and a weigh-in of 81 kg, "no, 65 kg" is about the bench press."""
    was, now = ((each.args.get("sets") or [each.args])[-1].get("weight") for each in (old, new))
    return bool(was and now) and 0 < abs(now - was) <= was * _NEAR


def _names(reading: Reading) -> list[object]:
    return [reading.args.get(name) for name in ("exercise", "text", "title", "sport")]
