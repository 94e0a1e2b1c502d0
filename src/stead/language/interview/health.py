"""Injuries, other limitations, and the answers to the safety questions."""

import re
from itertools import chain

from stead.language.interview.patterns import compiled, first_key, named, table
from stead.language.interview.sheet import STRUCK, Sheet, trimmed

NO_EQUIPMENT = "no_equipment_at_home"
_LONGEST_LABEL_WORDS = 4
_PASSING_FLAGS = ("pregnant", "breastfeeding", "medication")
"""Any other still counts if the user only used to have it."""
_NEGATED_TOPICS = {"limitations": "{no_limitations}", "health_flags": "{no_health_flags}"}


def read_named_limitations(sheet: Sheet) -> None:
    """Limitations with a fixed name. They come first, since their words would mislead other rules."""
    for match in sheet.take("{snake_case}"):
        sheet.add("limitations", match[0])
    if not sheet.is_open("workout", "workout_plan") or sheet.says("limitation_word"):
        for match in sheet.take("{lacks_equipment}" if sheet.is_open("limitations") else "{no_equipment_at_home}"):
            if named("taken_back_before").search(sheet.clause_before(match.start())):
                sheet.remove("limitations", NO_EQUIPMENT)
            else:
                sheet.add("limitations", NO_EQUIPMENT)


def read_health(sheet: Sheet) -> None:
    for match in sheet.take("{cleared}"):
        sheet.facts["cleared"] = not sheet.is_denied(*match.span()) and not named("not_yet").search(
            sheet.clause_before(match.start())
        )
    if sheet.is_open("clearance") and any(not sheet.is_denied(*match.span()) for match in sheet.take("{go_on}")):
        sheet.facts["goes_on"] = True
    if sheet.is_open("clearance") and list(sheet.take("{mistaken_yes}")):
        sheet.remove("health_flags")
    for flag, source in table("health_flags").items():
        for match in sheet.take(source):
            is_history = flag not in _PASSING_FLAGS and named("had_once").search(sheet.clause_before(match.start()))
            if is_history or not _is_denied(sheet, *match.span()):
                sheet.add("health_flags", flag)
                continue
            sheet.add("health_flags")
            if sheet.says("correction") or sheet.is_open("clearance"):
                sheet.remove("health_flags", flag)


def read_unnamed_medication(sheet: Sheet) -> None:
    if sheet.is_open("health") and any(not sheet.is_denied(*match.span()) for match in sheet.take("{taking}")):
        sheet.add("health_flags", "medication")


def read_limitations(sheet: Sheet) -> None:
    if sheet.is_open("limitation_area"):
        _read_area(sheet)
        return
    for match in sheet.find("{limitation_phrase}"):
        _read_phrase(sheet, match)
    for field, source in _NEGATED_TOPICS.items():
        for match in sheet.take(source):
            if sheet.is_denied(*match.span()) or named("all_well").search(match[0]):
                sheet.add(field)
                if sheet.says("correction") and not sheet.facts[field] and not sheet.says("besides"):
                    sheet.remove(field)


def read_unknown_limitation(sheet: Sheet) -> None:
    """Keep what the user offers as a limitation even if no rule knows it, so that it can be asked about."""
    excepted = sheet.find("{excepted_limitation}") if sheet.asked.topics[:1] == ("limitations",) else ()
    for match in chain(sheet.find("{labelled_limitation}"), excepted):
        if (phrase := trimmed(match["text"], "limitation_edge")) and not named("nothing").fullmatch(phrase):
            sheet.strike(*match.span())
            sheet.add("limitations", phrase)


def is_same_limitation(stored: str, named_again: str) -> bool:
    """Whether the words only mention a known limitation again, as "bad knee" does "dodgy left knee"."""
    part = compiled("(?:{quality} )?(?P<part>{bare_body_part})(?: pain)?").fullmatch(named_again)
    return part is not None and part["part"] in stored.lower()


def _is_denied(sheet: Sheet, start: int, end: int) -> bool:
    before, after = sheet.clause_before(start), sheet.after(end)
    is_given = named("taken_as_given_before").search(before) or named("taken_as_given_after").match(after)
    return sheet.is_denied(start, end) and not is_given


def _read_area(sheet: Sheet) -> None:
    for match in sheet.take("{body_part}"):
        if not sheet.is_denied(*match.span()):
            sheet.facts["limitation_area"] = match[0]
    if any(not sheet.is_denied(*match.span()) for match in sheet.take("{drop_it}")):
        sheet.facts["drops_item"] = True


def _read_phrase(sheet: Sheet, match: re.Match[str]) -> None:
    """One stretch between commas and conjunctions."""
    phrase = named("not_a_body_part").sub(lambda idiom: STRUCK * len(idiom[0]), match[0])
    part, condition = named("body_part").search(phrase), named("condition").search(phrase)
    if not (sign := part or condition):
        return
    start, end = match.start() + sign.start(), match.start() + sign.end()
    if part and named("recovered").search(phrase) and not named("still").search(phrase):
        sheet.remove("limitations", first_key("areas", part[0]) or part[0])
        sheet.add("limitations")
    elif not (condition or _is_complaint(sheet, phrase, start) or (sheet.says("slip") and sheet.is_denied(start, end))):
        return
    elif _is_ruled_out(sheet, phrase, start, end):
        sheet.add("limitations")
        if sheet.says("correction"):
            sheet.remove("limitations", first_key("areas", sign[0]) or sign[0])
    else:
        piece = next(piece for piece in compiled("[^~]+").finditer(match[0]) if piece.end() >= sign.end())
        sheet.add("limitations", *_labels(trimmed(piece[0], "limitation_edge") or sign[0]))
    sheet.strike(*match.span())


def _is_ruled_out(sheet: Sheet, phrase: str, start: int, end: int) -> bool:
    """Not every "no" clears a part of the body: "I can't bend my knee", "I used to have a bad knee and still do"."""
    persists = "used to" in phrase and named("persists").search(sheet.after(end))
    return _is_denied(sheet, start, end) and not (persists or named("inability").search(phrase))


def _labels(phrase: str) -> list[str]:
    """A name stays as it is, and a sentence becomes one: "left knee is a bit dodgy" is "dodgy left knee"."""
    is_long = len(phrase.split()) > _LONGEST_LABEL_WORDS and not named("located").search(phrase)
    if not (is_long or named("sentence_word").search(phrase)) or named("inability").match(phrase):
        return [phrase]
    plain = named("not_a_body_part").sub(STRUCK, phrase)
    conditions = [match[0] for match in named("named_condition").finditer(plain)]
    parts = [match[0] for match in named("bare_body_part").finditer(plain) if match[0] not in " ".join(conditions)]
    quality, noun = named("quality").search(plain), first_key("troubles", plain)
    if conditions:
        return [f"{conditions[0]} ({', '.join(parts)})" if parts else conditions[0], *conditions[1:]]
    return [f"{quality[0]} {part}" if quality else _with_noun(part, noun) for part in parts] or [phrase]


def _with_noun(part: str, noun: str | None) -> str:
    return part if noun is None else f"{part} ({noun})" if part.endswith(("s", "feet")) else f"{part} {noun}"


def _is_complaint(sheet: Sheet, phrase: str, start: int) -> bool:
    if named("complaint").search(phrase):
        return True
    if named("ambition").search(sheet.clause_before(start)):
        return False
    # In "bad knees and shoulders" the second part borrows the complaint.
    is_bare = named("bare_body_part").fullmatch(trimmed(phrase, "limitation_edge"))
    nearby = named("complaint").search(sheet.before(start) + sheet.after(start))
    return sheet.is_open("limitations") or bool(is_bare and (nearby or sheet.is_open("health") or sheet.says("slip")))
