"""Habits' schedules and results in words."""

from collections.abc import Mapping
from typing import Any

from stead.chat.wording.words import Words

Detail = Mapping[str, Any]


def rhythm(words: Words, habit: Detail) -> str:
    """`daily`, `3 times a week`, `20 pages every day`: from a habit's fields in camelCase."""
    unit, times, interval = habit.get("frequencyUnit"), habit.get("frequencyQuantity") or 1, habit.get("interval") or 1
    if habit.get("isBadHabit") and habit.get("target") is None:
        return words("rhythm.quitting")
    if unit is None:
        text = words("rhythm.once", day=words.day(habit.get("dueDate") or words.today))
    elif days := habit.get("days"):
        path = "rhythm.with_days" if interval > 1 else "rhythm.on_days"
        text = words(path, rhythm=words("rhythm.every_Week", n=interval), days=words.joined(map(words.weekday, days)))
        if times > 1 and unit == "Day":
            text = words("rhythm.times", n=times, period=text)
    elif times > 1:
        text = words("rhythm.times", n=times, period=words(f"rhythm.per_{unit}", n=interval))
    else:
        text = words(f"rhythm.every_{unit}", n=interval)
    if habit.get("target") is not None:
        goal = amount(words, habit["target"], habit.get("unit"))
        text = words(f"rhythm.{habit.get('targetKind') or 'at_least'}", rhythm=text, amount=goal)
    return words("rhythm.at", rhythm=text, clock=habit["dueTime"]) if habit.get("dueTime") else text


def amount(words: Words, value: float, unit: str | None) -> str:
    return words("common.amount", value=value, unit=unit or "").strip()


def streak(words: Words, length: int, habit: Detail) -> str:
    """A streak counts periods, which are days, weeks, months or years only when the interval is 1."""
    is_plain = (habit.get("interval") or 1) == 1 and not habit.get("days")
    return words(f"streaks.{habit['frequencyUnit'] if is_plain else 'periods'}", n=length)


def created(words: Words, title: str, detail: Detail) -> str:
    text = words("results.CreateHabit", title=title, rhythm=rhythm(words, detail))
    parts = detail["subHabits"]
    return words("results.with_parts", text=text, parts=words.joined(parts)) if parts else text


def updated(words: Words, title: str, detail: Detail) -> str:
    if title != detail["previousTitle"]:
        return words("results.renamed", old=detail["previousTitle"], title=title, rhythm=rhythm(words, detail))
    return words("results.UpdateHabit", title=title, rhythm=rhythm(words, detail))


def logged(words: Words, title: str, detail: Detail) -> str:
    facts = {"title": title, "day": words.day(detail["date"])}
    if detail["alreadyLogged"]:
        return words("results.already_logged", **facts)
    if detail["isBadHabit"] and detail["target"] is None:
        return words("results.slip", **facts)
    text = words("results.LogHabit", **facts)
    if detail["target"] is not None and detail["frequencyUnit"] != "Day":
        text = words("results.with_amount", text=text, amount=amount(words, detail["dayTotal"], detail["unit"]))
    elif detail["target"] is not None or detail["dayGoal"] > 1:
        goal = amount(words, detail["dayGoal"], detail["unit"] if detail["target"] is not None else None)
        text = words("results.with_progress", text=text, total=detail["dayTotal"], goal=goal)
    if detail["currentStreak"] > 1:
        text = words("results.with_streak", text=text, streak=streak(words, detail["currentStreak"], detail))
    return text
