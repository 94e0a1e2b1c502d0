"""Whole turns, where the reader's clauses, events and memory of the turn before meet."""

import tomllib
from pathlib import Path

import pytest

from tests.support.api import ok

CONVERSATIONS = tomllib.loads(Path(__file__).with_name("conversations.toml").read_text(encoding="utf-8"))


def stored(api):
    span = "start_at=2026-03-16T00:00:00Z&end_at=2026-04-11T00:00:00Z"
    events = ok(api.get(f"/schedule-items?{span}"))["items"]
    habits = ok(api.get("/habits"))["items"]
    logs = [(habit, log) for habit in habits for log in ok(api.get(f"/habits/{habit['id']}/logs"))["items"]]
    return [*map(event_line, events), *(f"{habit['title']} {log['status']} {log['date'][5:]}" for habit, log in logs)]


def event_line(event):
    end = event["end_local"] and f"to {event['end_local'][5:16]}"
    lead = event["reminder_minutes"] and f"{event['reminder_minutes']} min before"
    return " ".join(filter(None, [event["title"], event["start_local"][5:16], end, event["location"], lead]))


@pytest.mark.parametrize(("conversation", "expected"), CONVERSATIONS.items())
def test_what_a_conversation_leaves_stored(api, conversation, expected):
    for message in conversation.split(" > "):
        api.say(message)
    assert stored(api) == expected
