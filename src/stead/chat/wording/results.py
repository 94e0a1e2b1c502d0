"""One line for each action's result, worded from what the runner stored and never from what was asked."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from stead.chat.views import ChatResult
from stead.chat.wording import events, habits
from stead.chat.wording.habits import Detail
from stead.chat.wording.profile_changes import change_lines
from stead.chat.wording.words import Worder, Words
from stead.core.actions import ActionResult
from stead.core.discovery import gathered
from stead.core.schema import Notice


def summarised(words: Words, result: ActionResult, args: Mapping[str, Any] | None = None) -> ChatResult:
    state = {"Success": "applied", "Suggestion": "open", "Failed": None}[result.status]
    summary = words("common.sentence", text=_summary(words, result)) if state else _failure(words, result)
    warnings = [
        Notice(code=each.code, message=words.entry(f"warnings.{each.code}") or each.message) for each in result.warnings
    ]
    return ChatResult.model_validate(
        dict(result) | {"summary": summary, "state": state, "args": args or {}, "warnings": warnings}
    )


def elaboration(words: Words, result: ChatResult) -> list[str]:
    """The lines that follow a summary in a reply: what a suggestion would do, and warnings."""
    lines = [
        words("results.part", title=part["title"], rhythm=habits.rhythm(words, {"frequencyUnit": "Day"} | part))
        for part in result.suggested_sub_habits or ()
    ]
    if result.type == "UpdateProfile" and result.status == "Suggestion":
        lines += change_lines(words, result.detail["changes"])
    if (lead := result.args.get("reminderMinutes")) is not None and result.status == "Success":
        lines.append(words("events.reminder", n=lead))
    return lines + list(dict.fromkeys(each.message for each in result.warnings if each.code != "ALREADY_LOGGED"))


def _summary(words: Words, result: ActionResult) -> str:
    title, detail = result.entity_name or "", result.detail
    kind = f"confirmed_{detail['confirmed']}" if result.type == "Confirm" else result.type
    if word := _worders().get(kind):
        return word(words, title, detail)
    values = {"title": title}
    if "date" in detail:
        values["day"] = words.day(detail["date"])
    if "tagNames" in detail:
        values["tags"] = words.joined(detail["tagNames"])
    return words(f"results.{kind}" if words.entry(f"results.{kind}") else "results.saved", **values)


def _failure(words: Words, result: ActionResult) -> str:
    """A language has its own words for the failures that chat commonly meets, and otherwise quotes the error."""
    template = words.entry(f"attempts.{result.type}")
    can_be_filled = template and (result.entity_name or "{title}" not in template)
    attempt = words(f"attempts.{result.type}", title=result.entity_name) if can_be_filled else words("attempts.other")
    known = words.entry(f"failures.{result.code}_{result.field}") or words.entry(f"failures.{result.code}")
    return words("failures.line", attempt=attempt, reason=known or result.error)


def _event(name: str) -> Worder:
    def word(words: Words, title: str, detail: Detail) -> str:
        time = events.when(words, detail["startLocal"], detail["endLocal"], detail["timezone"])
        if detail["recurrence"] and name == "CreateEvent":
            time = words(
                "events.repeating", time=time, rule=events.repetition(words, detail["recurrence"], detail["timezone"])
            )
        elif detail["recurrence"]:
            time = words(f"events.scope_{detail['scope']}", time=time)
        if detail["location"] and name != "DeleteEvent":
            time = words("events.located", time=time, location=detail["location"])
        return words(f"results.{name}", title=title, time=time)

    return word


def _paused(words: Words, _title: str, detail: Detail) -> str:
    if detail["until"] is None:
        return words("results.paused_for_now", first=words.day(detail["from"]))
    return words("results.PauseHabits", first=words.day(detail["from"]), last=words.day(detail["until"]))


def _trip(name: str) -> Worder:
    def word(words: Words, _title: str, detail: Detail) -> str:
        dates = {"first": words.day(detail["startDate"]), "last": words.day(detail["endDate"])}
        return words(f"results.{name}", zone=words.zone_name(detail["timezone"]), **dates)

    return word


def _undone(words: Words, title: str, detail: Detail) -> str:
    path = f"undone.{detail['undone']}"
    return words(path if words.entry(path) else "undone.other", title=title)


@cache
def _worders() -> Mapping[str, Worder]:
    """By action type, from the `WORDERS` of each module here. A `Confirm` goes by `confirmed_<type>`."""
    return gathered("stead.chat.wording", "WORDERS")


WORDERS: Mapping[str, Worder] = {
    "CreateHabit": habits.created,
    "confirmed_SuggestBreakdown": habits.created,
    "UpdateHabit": habits.updated,
    "LogHabit": habits.logged,
    "ArchiveHabit": lambda words, title, detail: words(
        "results.ArchiveHabit" if detail["archived"] else "results.restored", title=title
    ),
    "PauseHabits": _paused,
    "Undo": _undone,
    **{name: _event(name) for name in ("CreateEvent", "UpdateEvent", "DeleteEvent")},
    **{name: _trip(name) for name in ("SetTravel", "CancelTravel")},
}
