"""Finds exercises and their sets."""

import re
from dataclasses import replace
from typing import Any, get_args

from stead.core.units import default_unit
from stead.language.clauses.spelling import mended
from stead.language.grammar import Grammar
from stead.language.lexicon import Lang, load
from stead.language.numbers import find_numbers
from stead.language.scene import NAMED, Scene
from stead.language.tracking.figures import FIGURE, Figured, figured, tidy
from stead.language.tracking.report import Report, leftovers
from stead.language.tracking.schemes import Scheme, schemes_in

_FIELDS = {"reps": "reps", "durationSeconds": "seconds", "weight": "weight", "rpe": "rpe"}
"""A set's figures, by their names in `LogSets` and in a scheme."""
_MOST_SETS = 30
_LONGEST_NAME_WORDS, _LONGEST_NAME_CHARS = 4, 40
_MARKS = re.compile(f"[{NAMED}{FIGURE}]")


def find_lifts(words: str, scene: Scene) -> list[Report]:
    """One report for each exercise. Dictation has no commas, so there may be several."""
    said = figured(words)
    if gives_sets(said):
        words = mended(words, "lifts")
    names = lift_names(words, scene)
    if not names:
        return _unnamed(words, said, scene)
    if _is(scene, "same_as_before", words):
        return [_as_before(name[0], words[: names[0].start()], said, scene) for name in names]
    numbers = [each for each in find_numbers(words) if not any(n.start() <= each.start < n.end() for n in names)]
    if numbers and numbers[0].start < names[0].start() and numbers[-1].start < names[-1].start():
        cuts = [name.end() for name in names[:-1]]
    else:
        cuts = [name.start() for name in names[1:]]
    stretches = [
        figured(f"{words[start : name.start()]} {NAMED} {words[name.end() : end]}")
        for name, start, end in zip(names, [0, *cuts], [*cuts, len(words)], strict=True)
    ]
    # In "squats and lunges 3x10", the figures are for both.
    reports = [
        _named(name[0], next((each for each in stretches[index:] if each.figures), stretches[index]), scene)
        for index, name in enumerate(names)
        if stretches[index].figures or not scene.grammar.find("in_turn", stretches[index].text)
    ]
    lead = _MARKS.split(stretches[0].outline)[0]
    is_verb = bool(scene.grammar.find("told", names[0][0]))
    if (
        not said.figures
        and scene.grammar.find("told", lead)
        and not leftovers(stretches[0].outline, "set_words", scene.grammar)
    ):
        return [Report("LogSets", {"exercise": plain_name(name[0])}, lead, "which_reps") for name in names]
    return [_led(report, lead, scene, is_verb=is_verb) for report in reports if report]


def lift_names(words: str, scene: Scene) -> list[re.Match[str]]:
    """In either language, since lifters borrow names."""
    grammars = [scene.grammar] if words.isascii() and scene.grammar.lang == "en" else map(Grammar, get_args(Lang))
    return sorted((name for grammar in grammars for name in grammar.find_all("lift", words)), key=re.Match.start)


def gives_sets(said: Figured) -> bool:
    return bool(said.having("sets", "reps") or f"{FIGURE} x {FIGURE}" in said.outline)


def is_only_figures(words: str, scene: Scene) -> bool:
    """As "then 105x5" and "每组八个" are."""
    said = figured(words)
    is_bare = said.figures and not leftovers(said.outline, "set_words", scene.grammar)
    return bool(is_bare and schemes_in(said, scene.grammar, is_unloaded=False))


def schemes_for(exercise: str, said: Figured, scene: Scene) -> list[Scheme]:
    return schemes_in(said, scene.grammar, is_unloaded=_is(scene, "unloaded", exercise)) or []


def as_sets(schemes: list[Scheme], scene: Scene) -> list[dict[str, Any]]:
    """Empty unless each has its reps, and the counts are ones that could be true."""
    counts = [count for each in schemes for count in (1 if each.sets is None else each.sets, each.reps or each.seconds)]
    if not all(count and count % 1 == 0 for count in counts) or sum(each.sets or 1 for each in schemes) > _MOST_SETS:
        return []
    usual = default_unit(scene.world.units)
    return [
        {field: tidy(value) for field, name in _FIELDS.items() if (value := getattr(each, name))}
        | ({"unit": each.unit or usual} if each.weight else {})
        for each in schemes
        for _ in range(int(each.sets or 1))
    ]


def _is(scene: Scene, rule: str, words: str) -> bool:
    grammars = (scene.grammar, Grammar("en" if words.isascii() else "zh"))
    return any(grammar.find(rule, words) for grammar in grammars)


def _named(name: str, said: Figured, scene: Scene) -> Report | None:
    schemes = schemes_for(name, said, scene) if said.figures else []
    if not schemes or (any(each.seconds for each in schemes) and not _is(scene, "held", name)):
        return None
    if _is(scene, "held", name) and not said.having("reps"):
        schemes = [replace(each, reps=None, seconds=each.seconds or each.reps) for each in schemes]
    has_shape = gives_sets(said) or said.having("kg", "lb", "jin") or any(e.weight and e.reps for e in schemes)
    is_count = _is(scene, "countable", name) and not any(each.weight for each in schemes)
    has_strays = leftovers(said.outline, "set_words", scene.grammar)
    if not has_shape and has_strays and not (is_count and f"{FIGURE} {NAMED}" in said.outline):
        return None
    args = {"exercise": plain_name(name)}
    if any(each.weight and not each.unit for each in schemes):
        units = (each.get("unit") for each in scene.world.records.last_sets(args["exercise"]))
        usual = next(filter(None, units), None)
        schemes = [replace(each, unit=each.unit or usual) for each in schemes]
    if scene.grammar.find("rep_range", said.text) or not (sets := as_sets(schemes, scene)):
        return Report("LogSets", args, missing="which_reps")
    if (warm_up := scene.grammar.find("warm_up", said.text)) and warm_up.start() < said.figures[-1].start:
        count = int(schemes[0].sets or 1)
        sets[:count] = [each | {"kind": "warmup"} for each in sets[:count]]
    return Report("LogSets", args | {"sets": sets}, is_doubtful=not (has_shape or is_count))


def plain_name(name: str) -> str:
    nouns = load("en", "reader/spelling")["lifts"]["verbs"]
    return " ".join(nouns.get(word, word) for word in name.lower().split())


def _led(report: Report, lead: str, scene: Scene, *, is_verb: bool) -> Report:
    """A lone unknown word in front is part of the name ("meadows row"), or before a verb is another person."""
    if len(lead.split()) == 1 and lead.isascii() and not scene.grammar.full("own_lead", lead):
        is_a_name = scene.grammar.full("description", lead) and not is_verb
        args = {**report.args, "exercise": lead + report.args["exercise"]}
        return replace(report, args=args) if is_a_name else replace(report, lead=lead)
    return replace(report, lead=lead)


def _as_before(name: str, lead: str, said: Figured, scene: Scene) -> Report:
    args = {"exercise": plain_name(name)}
    before = scene.world.records.last_sets(args["exercise"])
    if not before:
        return Report("LogSets", args, lead, missing="no_last_time")
    lead = scene.grammar.without("same_as_before", figured(lead).outline) + scene.grammar.space
    sets = changed_sets([dict(each) for each in before], schemes_for(name, said, scene), scene)
    return Report("LogSets", args | {"sets": sets}, lead.lstrip(), missing=None if sets else "which_reps")


def changed_sets(sets: list[dict[str, Any]], schemes: list[Scheme], scene: Scene) -> list[dict[str, Any]]:
    """These sets, with whatever the schemes say in place of what they had."""
    if not any(value is not None for each in schemes for value in vars(each).values()):
        return sets
    old = [Scheme(unit=each.get("unit"), **{name: each.get(field) for field, name in _FIELDS.items()}) for each in sets]
    if len(schemes) == 1 and schemes[0].sets is None:
        pairs = [(each, schemes[0]) for each in old]
    else:
        pairs = [(old[min(index, len(old) - 1)], each) for index, each in enumerate(schemes)]
    merged = [replace(was, **{k: v for k, v in vars(new).items() if v is not None}) for was, new in pairs]
    return as_sets(merged, scene)


def _unnamed(words: str, said: Figured, scene: Scene) -> list[Report]:
    """An exercise that no rule knows, or the one that was logged last."""
    grammar = scene.grammar
    last = next((done for done in reversed(scene.world.last_done) if done.type == "LogSets"), None)
    if last and last.args.get("date", str(scene.world.today)) != str(scene.world.today):
        last = None
    if last and grammar.full("one_more_set", words):
        return [Report("LogSets", {"exercise": last.name, "sets": last.args["sets"][-1:]})]
    if not gives_sets(said) and not (last and len(said.figures) > 1):
        return []
    stretches = [each for part in said.outline.split(FIGURE) if (each := grammar.trim(part, "set_edge", "set_end"))]
    schemes = schemes_for(stretches[0] if stretches else last.name if last else "", said, scene)
    if not stretches and last and schemes:
        sets = changed_sets(list(last.args["sets"][-1:]), schemes, scene)
        return [Report("LogSets", {"exercise": last.name, "sets": sets})] if sets else []
    sets = as_sets(schemes, scene)
    if not sets or not (said.having("sets") or f"{FIGURE} x" in said.outline or said.having("kg", "lb")):
        return []
    if not stretches:
        return [Report("LogSets", {"sets": sets}, missing="which_exercise")]
    name = stretches[0]
    if len(stretches) > 1 or len(name.split()) > _LONGEST_NAME_WORDS or len(name) > _LONGEST_NAME_CHARS:
        return []
    is_clear = said.having("kg", "lb", "jin") or (said.having("sets") and len(said.figures) > 1)
    # Chinese has no spaces to show where a name starts and ends.
    is_new = not name.isascii() and not scene.world.records.last_sets(name)
    is_doubtful = not is_clear or is_new or bool(grammar.find("says_done", name))
    return [Report("LogSets", {"exercise": name, "sets": sets}, is_doubtful=is_doubtful)]
