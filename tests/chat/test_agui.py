import json

import pytest

from tests.support.agui import run_events, run_input

TOOL_CALL = ["TOOL_CALL_START", "TOOL_CALL_ARGS", "TOOL_CALL_END", "TOOL_CALL_RESULT"]
TEXT = ["TEXT_MESSAGE_START", "TEXT_MESSAGE_CONTENT", "TEXT_MESSAGE_END"]


def test_each_action_is_a_tool_call_with_its_result(with_habits):
    events = run_events(with_habits, run_input("I meditated and log my juggling habit") | {"somethingNew": 1})
    assert [event["type"] for event in events] == ["RUN_STARTED", *TOOL_CALL, *TOOL_CALL, *TEXT, "RUN_FINISHED"]
    assert (events[1]["toolCallName"], json.loads(events[2]["delta"])["title"]) == ("LogHabit", "Meditation")
    assert [json.loads(events[index]["content"])["status"] for index in (4, 8)] == ["Success", "Failed"]
    assert events[-3]["delta"] == events[-1]["result"]["aiMessage"]


def test_a_second_run_of_the_same_message_writes_once(api):
    body = run_input("dentist tomorrow at 9am")
    first, second = (run_events(api, body | {"runId": run})[-1]["result"] for run in ("one", "two"))
    assert first == second
    assert len(api.items("/schedule-items", start_at="2026-03-17T00:00:00Z", end_at="2026-03-19T00:00:00Z")) == 1


def test_text_parts_are_read(with_habits):
    body = run_input([{"type": "text", "text": "I ran today"}])
    assert run_events(with_habits, body)[-1]["result"]["aiMessage"] == "Logged Running for today."


@pytest.mark.parametrize("props", [None, "text", {"client_time": 5}, {"client_time": {"device_timezone": [], "x": 1}}])
def test_odd_forwarded_props_fall_back_to_the_profile(api, props):
    answer = run_events(api, run_input("dentist tomorrow at 9am") | {"forwardedProps": props})[-1]["result"]
    assert answer["actions"][0]["detail"]["timezone"] == "America/Los_Angeles"


@pytest.mark.parametrize("change", [{"messages": []}, {"threadId": None}, run_input("a" * 4001), run_input("a\x00")])
def test_a_bad_run_is_refused_before_it_streams(api, change):
    assert api.post("/agent/runs", run_input("hello") | change).status_code == 422


def test_a_short_message_id_counts_only_within_its_run(api):
    body = run_input("") | {"messages": [{"id": "1", "role": "user", "content": "dentist tomorrow at 9am"}]}
    answers = [run_events(api, body | {"runId": run})[-1]["result"] for run in ("one", "one", "two")]
    assert len({answer["actions"][0]["entityId"] for answer in answers}) == 2
