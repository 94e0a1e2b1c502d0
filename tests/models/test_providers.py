"""What holds for every provider."""

import json
import logging

import pytest

from tests.models.support import logged, outcomes, streamed_text
from tests.models.wire import Says
from tests.support.agui import run_events, run_input

SEVERAL = [
    ("log_habit", {"title": "Running", "when": "yesterday"}),
    ("log_habit", {"title": "Juggling"}),
    ("create_event", {"title": "Dentist", "when": "tomorrow at 9 Tokyo time"}),
]
MEDITATED = [("Meditation", "2026-03-16")]


@pytest.fixture(params=["anthropic", "gemini", "openai", "responses", "ollama"])
def kind(request):
    return request.param


@pytest.fixture
def model(connect, kind):
    return connect(kind, model_confirm=False)


@pytest.mark.parametrize("streams", [False, True])
def test_several_calls_at_once(user, connect, kind, streams):
    model = connect(kind, every_tool=not streams, model_confirm=False)
    model.will(Says("On it.", SEVERAL), Says("All three are done!"))
    message = "a few things"
    answer = run_events(user, run_input(message))[-1]["result"] if streams else user.say(message)
    assert outcomes(answer) == [("LogHabit", "Success"), ("LogHabit", "Failed"), ("CreateEvent", "Success")]
    assert answer["actions"][2]["detail"]["startLocal"] == "2026-03-17T09:00:00+09:00"
    assert logged(user) == [("Running", "2026-03-15")]
    assert "I could not log Juggling" in answer["aiMessage"]
    assert "done" not in answer["aiMessage"]


def test_a_stream(user, model):
    sentences = ["Rest two minutes.", " Heavy sets need 3.5 or more.", " Light ones need less."]
    model.will(Says("".join(sentences)))
    events = run_events(user, run_input("how long should I rest between sets?"))
    assert streamed_text(events) == sentences
    assert events[-1]["result"]["aiMessage"] == "".join(sentences) == user.items("/chat/history")[0]["text"]


@pytest.mark.parametrize(("status", "why"), [(429, "hit its rate limit"), (401, "is not set up correctly")])
def test_a_refusal_falls_back_at_once_and_says_so(user, model, caplog, status, why):
    caplog.set_level(logging.INFO, "stead")
    model.will(Says(status=status))
    answer = user.say("I meditated today")
    assert answer["aiMessage"].startswith(f"The model {why}")
    assert (logged(user), len(model.requests)) == (MEDITATED, 1)
    assert "model_ms=" in caplog.text
    assert "meditat" not in caplog.text.lower()


def test_a_time_out(user, connect, kind):
    model = connect(kind, model_timeout_seconds=0.3)
    model.will(Says(calls=SEVERAL, before=model.hang))
    assert user.say("I meditated today")["aiMessage"].startswith("The model took too long, so the built-in reader")
    assert logged(user) == MEDITATED


@pytest.mark.parametrize(
    "says",
    [
        Says(calls=[("log_habit", '{"title": "Runn')]),
        Says(calls=[("log_habit", {"title": ["Running"], "colour": "red"})]),
        Says(raw="<html>Bad gateway</html>"),
    ],
)
def test_a_malformed_reply(user, model, says):
    model.will(says)
    assert "so the built-in reader answered instead" in user.say("I meditated today")["aiMessage"]
    assert logged(user) == MEDITATED


def test_a_claim_of_a_change_that_was_never_made(user, model):
    model.will(Says("Nice one. I've logged your zorbing for today. Your streak is 9!"))
    events = run_events(user, run_input("went zorbing, flarb it"))
    answer, text = events[-1]["result"], "".join(streamed_text(events))
    assert (answer["actions"], logged(user), text) == ([], [], answer["aiMessage"])
    assert "spoke of a change that it never made" in text
    assert "logged your" not in text
    assert "streak" not in text


def test_a_look_up_is_answered_from_the_users_data(user, model, kind):
    user.do("LogHabit", title="Running", date="2026-03-13")
    model.will(Says(calls=[("get_habit_status", {"title": "Running", "aspect": "last"})]), Says("On Friday."))
    answer = user.say("how long since I laced up?")
    if kind == "ollama":
        assert "Fri 13 Mar" in answer["aiMessage"]
    else:
        assert answer["aiMessage"] == "On Friday."
        assert "Fri 13 Mar" in json.dumps(model.requests[1])
