"""Answers from a fixed set: level, sex, goals, place, diet and cooking."""

import re
from collections.abc import Iterator

from stead.language.interview.patterns import named, rules
from stead.language.interview.sheet import Sheet

_FIELDS = ("fitness_level", "sex", "location", "diet_type", "meal_prep_level")
_Mention = tuple[re.Match[str], str]


def read_named_choices(sheet: Sheet) -> None:
    for field in _FIELDS:
        if mentions := _mentions(sheet, field, hints=False):
            sheet.facts[field] = mentions[-1][1]


def read_hinted_choices(sheet: Sheet) -> None:
    """A hint, such as "never trained", counts only when the choice itself is not named."""
    for field in _FIELDS:
        if hints := _mentions(sheet, field, hints=True):
            sheet.facts.setdefault(field, hints[0][1])


def read_goals(sheet: Sheet) -> None:
    mentions = _mentions(sheet, "goal", hints=False)
    if len({goal for _, goal in mentions}) < 2:
        hints = _mentions(sheet, "goal", hints=True)
        lacks_first = all(_rank(sheet, match) > 0 for match, _ in mentions)
        mentions += [hint for hint in hints if lacks_first or _rank(sheet, hint[0]) > 0]
    ranks: dict[str, int] = {}
    for match, goal in mentions:
        ranks.setdefault(goal, _rank(sheet, match))
    goals = sorted(ranks, key=ranks.__getitem__)
    if len(goals) > 1:
        sheet.facts.update(primary_goal=goals[0], secondary_goal=goals[1])
    elif goals:
        adds = ranks[goals[0]] > 0 or (sheet.is_open("target") and not sheet.says("correction"))
        sheet.facts["secondary_goal" if adds else "primary_goal"] = goals[0]
    for _ in sheet.take("{no_second_goal}"):
        sheet.facts["secondary_goal"] = None


def _rank(sheet: Sheet, match: re.Match[str]) -> int:
    before, after = sheet.clause_before(match.start()), sheet.after(match.end())
    if named("first_before").search(before) or named("first_after").match(after):
        return -1
    return 1 if named("second_before").search(before) or named("second_after").match(after) else 0


def _mentions(sheet: Sheet, field: str, *, hints: bool) -> list[_Mention]:
    return sorted(_each_mention(sheet, field, hints), key=lambda mention: mention[0].start())


def _each_mention(sheet: Sheet, field: str, hints: bool) -> Iterator[_Mention]:
    for rule in rules("choice"):
        if rule["field"] != field or rule.get("hint", False) != hints:
            continue
        if "open" in rule and not sheet.is_about(*rule["open"]):
            continue
        for match in sheet.take(rule["pattern"]):
            if sheet.is_retracted(match.end()):
                continue
            described = field == "location" and not sheet.is_open("location") and sheet.is_background(match.start())
            if not sheet.is_denied(*match.span()) and not described:
                yield match, rule["value"]
            elif "if_denied" in rule and not described and sheet.is_open(field):
                sheet.facts.setdefault(field, rule["if_denied"])
