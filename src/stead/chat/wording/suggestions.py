"""An action that waits for a yes, and the same action once it has had one."""

from collections.abc import Mapping
from typing import Any

from pydantic.alias_generators import to_snake

from stead.chat.wording import events, results
from stead.chat.wording.words import Worder, Words
from stead.core.actions import ActionResult

_IN_THE_TIME = ("start_at", "end_at", "start_date", "end_date", "all_day", "event_timezone", "occurrence_start")


def offer(words: Words, trial: ActionResult, args: Mapping[str, Any]) -> str:
    """Every field is shown, so that the user agrees to nothing unseen."""
    fields = {to_snake(name): value for name, value in args.items()}
    details = []
    if "startLocal" in trial.detail and "Event" in trial.type:
        details.append(events.when(words, *(trial.detail[name] for name in ("startLocal", "endLocal", "timezone"))))
        fields = {name: value for name, value in fields.items() if name not in _IN_THE_TIME}
    details += [
        words.day(value) if name == "date" else words("models.field", name=name.replace("_", " "), value=_plain(value))
        for name, value in fields.items()
        if not name.endswith("_id") and (name != "title" or trial.type == "UpdateEvent")
    ]
    path = f"attempts.{trial.type}"
    if words.entry(path) and trial.entity_name:
        attempt = words(path, title=trial.entity_name)
    else:
        verb, name = to_snake(trial.type).replace("_", " "), trial.entity_name or ""
        attempt = verb if name.lower() in verb else f"{verb} {name}"
    text = words("models.detailed", text=attempt, details=words("common.comma").join(details)) if details else attempt
    return words("common.sentence", text=words("models.suggested", attempt=text))


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return " ".join(f"{name.replace('_', ' ')} {_plain(item)}" for name, item in value.items())
    return " / ".join(str(_plain(item)) for item in value) if isinstance(value, list) else value


def _applied(words: Words, title: str, detail: Mapping[str, Any]) -> str:
    applied = ActionResult(type=detail["suggested"], status="Success", entity_name=title, detail=detail)
    return results.summarised(words, applied).summary.removesuffix(words("common.sentence", text=""))


WORDERS: Mapping[str, Worder] = {
    "SuggestAction": lambda words, title, detail: words("models.suggested", attempt=title or detail["suggested"]),
    "confirmed_SuggestAction": _applied,
}
