"""Lists of things: equipment, exercises to leave out, and foods."""

import re
from typing import Any

from stead.language.interview.patterns import compiled, named, rules, table
from stead.language.interview.sheet import Sheet, trimmed

_FOOD_FIELDS = ("allergies", "intolerances", "dislikes")
_LONGEST_NAME_WORDS = 3


def read_equipment(sheet: Sheet) -> None:
    for match in sheet.take("{no_equipment}"):
        if not sheet.is_background(match.start()) or sheet.is_open("workout"):
            sheet.add("equipment")
            if sheet.is_open("workout_plan") and not sheet.says("besides"):
                sheet.remove("equipment")
    for name, source in table("equipment").items():
        for match in sheet.find(source):
            owned = named("owns").search(sheet.before(match.start()))
            if sheet.is_open("workout", "workout_plan") or owned:
                sheet.strike(*match.span())
                (sheet.remove if sheet.is_denied(*match.span()) else sheet.add)("equipment", name)
    if sheet.is_open("equipment") and list(sheet.take("{other_equipment}")):
        sheet.add("equipment")
    if sheet.is_open("equipment") and list(sheet.take("{all_equipment}")):
        sheet.add("equipment", *table("equipment"))


def read_exercises(sheet: Sheet) -> None:
    for match in sheet.find("{exercise}"):
        before, after = sheet.before(match.start()), sheet.after(match.end())
        if named("restore_after").match(after):
            sheet.remove("avoid_exercises", match[0])
        elif named("avoid_before").search(before) or named("avoid_after").match(after):
            sheet.add("avoid_exercises", match[0])
        else:
            continue
        sheet.strike(*match.span())


def read_allergy_to_it(sheet: Sheet) -> None:
    """In "Does it have nuts? I'm allergic to them", the food is the last one named."""
    for match in sheet.find("{allergic_to_it}"):
        if earlier := list(named("food").finditer(sheet.text, 0, match.start())):
            sheet.strike(*match.span())
            sheet.strike(*earlier[-1].span())
            sheet.add("allergies", earlier[-1][0])


def read_foods(sheet: Sheet) -> None:
    for rule in rules("food"):
        if "open" in rule and not sheet.is_open(*rule["open"]):
            continue
        for match in sheet.find(rule["pattern"]):
            _read_food_list(sheet, match, rule)
    for field, cue in (
        ("allergies", "allergies_word"),
        ("intolerances", "intolerances_word"),
        ("dislikes", "disliking"),
    ):
        _read_foods_near(sheet, field, cue)
    for field in _FOOD_FIELDS:
        for match in sheet.take(f"{{{field}_word}}"):
            if sheet.is_denied(*match.span()):
                sheet.add(field)
                if sheet.says("correction") and not sheet.facts[field] and not sheet.says("besides"):
                    sheet.remove(field)


def read_bare_foods(sheet: Sheet) -> None:
    """Foods with no word to say why answer the open question. Where it asks for allergies, that is the safe reading."""
    if sheet.is_open("allergen") and list(sheet.take("{drop_it}|{not_a_food}")):
        sheet.facts["drops_item"] = True
    elif sheet.asked.topics[:1] in (("meal_plan",), ("meal_frequency",), ("daily_calories",)):
        if (names := listed_names(sheet.text)) and all(map(named("food").fullmatch, names)):
            sheet.strike(0, len(sheet.text))
            for name in names:
                may_be_allergy = "allergies" not in sheet.asked.known and named("allergen").fullmatch(name)
                sheet.add("allergies" if may_be_allergy else "dislikes", name)
    elif sheet.is_open("allergies", "allergen", "dislikes"):
        has_none = sheet.facts.get("allergies") == [] and not sheet.says("besides")
        field = "allergies" if sheet.is_open("allergies", "allergen") and not has_none else "dislikes"
        for sentence in list(sheet.find("{sentence}")):
            # In a plain list, an unfamiliar name counts as much as its neighbours.
            if (names := listed_names(sentence[0])) and any(map(named("food").fullmatch, names)):
                sheet.strike(*sentence.span())
                sheet.add(field, *names)
        for match in sheet.find("{food}"):
            if not sheet.is_denied(*match.span()) and not named("fondness").search(sheet.before(match.start())):
                sheet.strike(*match.span())
                sheet.add(field, match[0])


def read_unwanted_foods(sheet: Sheet) -> None:
    """However it is put ("not wild about kale"), a food that is still unread after a "not" is unwanted."""
    for match in sheet.find("{food}") if sheet.is_open("diet") else ():
        if sheet.is_denied(*match.span()) and not named("someone_else").search(sheet.before(match.start())):
            sheet.strike(*match.span())
            sheet.add("dislikes", match[0])


def set_aside_other_allergies(sheet: Sheet) -> None:
    """An allergy to a medicine or to pollen is acknowledged, and has no bearing on meals."""
    listed = sheet.facts.get("allergies", [])
    others = [name for name in listed if named("other_allergen").fullmatch(name)]
    foods = [name for name in listed if name not in others and not named("allergy_note").fullmatch(name)]
    if others or sheet.is_open("allergies") or sheet.says("allergies_word"):
        others += [match[0] for match in sheet.take("{other_allergen}") if not sheet.is_denied(*match.span())]
    if others:
        sheet.add("other_allergies", *others)
    if foods or ((others or listed) and sheet.is_open("allergies", "allergen")):
        sheet.facts["allergies"] = foods
    elif listed:
        del sheet.facts["allergies"]


def listed_names(text: str) -> list[str]:
    """The items of a text that is nothing but a list of short names."""
    names = [name for item in named("list_item").finditer(text) if (name := trimmed(item[0], "food_edge"))]
    is_prose = any(len(name.split()) > _LONGEST_NAME_WORDS or named("not_a_food_name").search(name) for name in names)
    return [] if is_prose else names


def _read_foods_near(sheet: Sheet, field: str, cue: str) -> None:
    """Whatever the wording, a food in one clause with a word like "allergy" is not let go."""
    reach = "{sentence}" if field == "allergies" and sheet.says("allergy_as_reason") else "{clause}"
    for clause in list(sheet.find(reach)):
        word = named(cue).search(sheet.rest, *clause.span())
        if word and not sheet.is_denied(*word.span()):
            for food in list(named("food").finditer(sheet.rest, *clause.span())):
                if not sheet.is_denied(*food.span()) and not named("liking").search(sheet.clause_before(food.start())):
                    sheet.strike(*food.span())
                    sheet.add(field, food[0])


def _read_food_list(sheet: Sheet, match: re.Match[str], rule: dict[str, Any]) -> None:
    """The list is the group `after` or `before`, and runs outwards from the cue until something is not a food."""
    any_name = rule.get("names") == "any" or (rule.get("names") == "in_diet" and sheet.is_open("diet"))
    side = "after" if "after" in match.groupdict() else "before"
    pieces = list(compiled("{list_item}").finditer(sheet.rest, *match.span(side)))
    names: list[str] = []
    start, end = (match.start(), match.start(side)) if side == "after" else (match.end(side), match.end())
    for piece in pieces if side == "after" else reversed(pieces):
        # Before the cue, an unknown word further off is more likely the rest of the sentence than a food.
        found = _food_names(piece[0], side, any_name=any_name and (side == "after" or not names))
        if not (found or names) and side == "after" and (lead := named("leading_food").match(piece[0])):
            found = list(named("food").finditer(piece[0], 0, lead.end()))
        if not found:
            break
        names += [name[0] for name in found] if side == "after" else [name[0] for name in reversed(found)]
        if side == "after":
            end = piece.start() + found[-1].end()
        else:
            start = piece.start() + found[0].start()
    if names:
        denied = sheet.is_denied(start, end) and not (rule.get("certain") or named("denial").match(sheet.text, start))
        sheet.strike(start, end)
        if denied and named("someone_else").search(sheet.clause_before(start)):
            return
        _store_foods(sheet, rule["field"], names if side == "after" else names[::-1], denied=denied)


def _food_names(piece: str, side: str, *, any_name: bool) -> list[re.Match[str]]:
    if any_name and side == "after" and (vague := named("vague_food").match(piece, len(piece) - len(piece.lstrip()))):
        # Kept whole, so that it is asked about.
        return [vague]
    core = trimmed(compiled("{food_aside}.*").sub("", piece) if side == "after" else piece, "food_edge")
    if not core:
        return []
    known = list(named("food").finditer(piece))
    if named("not_a_food_name").search(core):
        # "I have a severe nut" before "allergy".
        touches = known and not piece[known[-1].end() :].strip(" -") and side == "before"
        return known[-1:] if touches else []
    if known and not named("food").sub("", core).strip():
        return [name for name in known if name[0] in core]
    whole = re.search(re.escape(core), piece)
    if whole and (any_name or known) and len(core.split()) <= _LONGEST_NAME_WORDS:
        return [whole]
    return known


def _store_foods(sheet: Sheet, field: str, names: list[str], *, denied: bool) -> None:
    if field == "liked":
        if not denied:
            sheet.remove("dislikes", *names)
    elif denied:
        sheet.remove(field, *names)
    elif field == "avoided":
        is_allergy = sheet.is_open("allergies", "allergen") and not sheet.says("dislike_cue")
        is_sure = sheet.says("allergy_as_reason")
        for name in names:
            sheet.add(
                "allergies" if is_sure or (is_allergy and named("allergen").fullmatch(name)) else "dislikes", name
            )
    else:
        sheet.add(field, *names)


def is_same_item(stored: str, named_again: str) -> bool:
    """Whether words that take an item back mean this one: "knee" means "bad left knee", and "egg" means "eggs"."""
    stem = re.escape(re.sub("e?s$", "", named_again.lower()))
    return re.search(rf"(?<![a-z]){stem}(?:e|e?s)?(?![a-z])", stored.lower()) is not None
