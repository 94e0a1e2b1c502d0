"""Numbers with a meaning: age, height, weights, days, minutes, meals, calories and water."""

import math
import re
from collections.abc import Iterable
from typing import Any

from stead.core.units import KG_PER_POUND
from stead.language.interview.patterns import named, rules, table
from stead.language.interview.sheet import Sheet

_WHOLE = {"age", "frequency", "duration_minutes", "meal_frequency", "daily_calories", "target_ml"}


def read_figures(sheet: Sheet) -> None:
    """Figures that a unit or a neighbouring word explains."""
    for rule in rules("figure"):
        if _applies(sheet, rule):
            for match in sheet.find(rule["pattern"]):
                _read_figure(sheet, rule, match)
    if sheet.says("imperial_unit") and not {"height_cm", "weight_kg"}.isdisjoint(sheet.facts):
        sheet.facts["units"] = "imperial"
    for field, amount, source in table("nudges").values():
        if field == "duration_minutes" and not (sheet.is_open("workout_plan") or sheet.says("session_word")):
            continue
        if any(not sheet.is_denied(*match.span()) for match in list(sheet.take(source))) and field not in sheet.facts:
            sheet.nudges[field] = amount


def read_bare_numbers(sheet: Sheet) -> None:
    """Numbers with nothing to explain them but the open question, and the company they keep: "34, 180 cm"."""
    topics = sheet.asked.topics
    corrects = sheet.says("correction") and not sheet.facts
    if corrects and (sheet.says("slip") or not any(topic in table("bare") for topic in topics)):
        topics = (*sheet.asked.recent, *topics)
    rows = _bare_rows(topics)
    if not corrects:
        rows.sort(key=lambda row: row["field"] in sheet.asked.known)
    unasked = [row for row in _bare_rows(sheet.company) if row["field"] not in sheet.asked.known]
    in_company = [*unasked, *rows] if "body" in sheet.company and not sheet.is_open("body") else [*rows, *unasked]
    for match in sheet.find("{bare_number}"):
        if sheet.is_retracted(match.end()):
            sheet.strike(*match.span())
        elif not sheet.is_denied(*match.span()):
            _place(sheet, match, in_company if _stands_alone(sheet, match) else rows)


def _bare_rows(topics: Iterable[str]) -> list[dict[str, Any]]:
    return [row for topic in topics for row in table("bare").get(topic, [])]


def _stands_alone(sheet: Sheet, match: re.Match[str]) -> bool:
    """Whether no unread word beside the number could give it another meaning."""
    before, after = sheet.rest[: match.start()], sheet.rest[match.end() :]
    return bool(named("alone_before").search(before[-40:]) and named("alone_after").match(after))


def _place(sheet: Sheet, match: re.Match[str], rows: list[dict[str, Any]]) -> None:
    number = float(match["n"])
    if row := next((row for row in rows if row["field"] not in sheet.facts and _fits(sheet, row, number)), None):
        sheet.strike(*match.span())
        _store(sheet, row["field"], number * _scale(sheet, row))


def _applies(sheet: Sheet, rule: dict[str, Any]) -> bool:
    wanted = "open" not in rule or sheet.is_open(*rule["open"])
    return wanted and not sheet.is_open(*rule.get("closed", []))


def _fits(sheet: Sheet, rule: dict[str, Any], number: float) -> bool:
    low, high = rule.get("within", (0, math.inf))
    return bool(low <= number <= high and rule.get("units", sheet.asked.units) == sheet.asked.units)


def _read_figure(sheet: Sheet, rule: dict[str, Any], match: re.Match[str]) -> None:
    parts = match.groupdict()
    number = float(parts.get("n") or 1)
    if not _fits(sheet, rule, number):
        return
    start = match.start("n") if parts.get("n") else match.start()
    sheet.strike(start if rule.get("keep_words") else match.start(), match.end())
    described = rule["field"] in table("limits")["wishes"] and not sheet.is_open("workout", "workout_plan")
    is_taken_back = sheet.is_denied(start, match.end()) or sheet.is_retracted(match.end())
    if is_taken_back or (described and sheet.is_background(start)):
        return
    value = number * _scale(sheet, rule) + float(parts.get("m") or 0) * rule.get("minor_scale", 1)
    field, value = rule["field"], value + rule.get("offset", 0)
    if rule.get("imperial"):
        sheet.facts["units"] = "imperial"
    if field == "mass":
        field, value = _role_of_mass(sheet, match, value)
    elif field == "body_fat":
        field = "" if named("current_before").search(sheet.clause_before(start)) else "target_body_fat_percentage"
    if field:
        _store(sheet, field, value)


def _scale(sheet: Sheet, rule: dict[str, Any]) -> float:
    if rule.get("scale") != "own_mass":
        return float(rule.get("scale", 1))
    units = sheet.facts.get("units", sheet.asked.units)
    in_pounds = sheet.says("imperial_unit") or (units == "imperial" and not sheet.says("metric_unit"))
    return KG_PER_POUND if in_pounds else 1


def _role_of_mass(sheet: Sheet, match: re.Match[str], kg: float) -> tuple[str, float]:
    """A mass is the user's weight, a target, an amount to lose or gain, or a load, which is of no use here."""
    before, after = sheet.clause_before(match.start()), sheet.after(match.end())
    if named("load_before").search(before) or named("load_after").match(after):
        return "", kg
    for sign, cue in ((-1, "loss"), (1, "gain")):
        if named(f"{cue}_before").search(before) or named(f"{cue}_after").match(after):
            sheet.facts.setdefault("primary_goal", "fat_loss" if sign < 0 else "muscle_gain")
            return "weight_change_kg", sign * kg
    if named("target_before").search(before) or named("target_after").match(after):
        return "target_weight_kg", kg
    recent = "target_weight_kg" if sheet.says("correction") else "primary_goal"
    follows_goal = recent in sheet.asked.recent and not sheet.is_open("body", "daily_calories")
    is_target = sheet.is_open("goals") or (follows_goal and "weight_kg" not in sheet.asked.recent)
    describes_body = "weight_kg" not in sheet.facts and "height_cm" in sheet.facts
    if describes_body or (sheet.says("correction") and "weight_kg" in sheet.asked.recent):
        is_target = False
    is_current = named("current_before").search(before) or named("current_after").match(after)
    return ("target_weight_kg" if is_target and not is_current else "weight_kg"), kg


def _store(sheet: Sheet, field: str, value: float) -> None:
    tenths = math.floor(value * 10 + 0.5) / 10
    sheet.facts[field] = math.floor(value + 0.5) if field in _WHOLE or tenths.is_integer() else tenths
