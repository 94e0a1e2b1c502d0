import pytest


def starts(api):
    year = {"start_at": "2026-01-01T00:00:00Z", "end_at": "2027-01-31T00:00:00Z"}
    return [each["start_local"] for each in api.items("/schedule-items", **year)]


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("dentist tomorrow at 9am for an hour", "Added Dentist: Tue 17 Mar at 09:00–10:00."),
        (
            "dentist tomorrow at 9 Tokyo time",
            "Added Dentist: Tue 17 Mar at 09:00 Tokyo time (Mon 16 Mar at 17:00 your time).",
        ),
        ("conference all day on Friday", "Added Conference: Fri 20 Mar, all day."),
        ("team meeting every Tuesday at 10am", "Added Team meeting: Tue 17 Mar at 10:00, repeating on Tuesday."),
        ("明天上午9点开会", "已添加“开会”：3月17日（周二） 09:00。"),
        (
            "I'm in Tokyo 3-10 April",
            "Your routines follow Tokyo time from Fri 3 Apr until Fri 10 Apr; events stay as they are.",
        ),
    ],
)
def test_the_reply_says_what_was_stored(api, message, reply):
    assert api.say(message)["aiMessage"] == reply


def test_a_correction_moves_the_last_event_instead_of_adding_one(api):
    api.say("dentist tomorrow at 9 Tokyo time")
    api.say("no, 10am")
    assert starts(api) == ["2026-03-17T10:00:00+09:00"]


def test_it_keeps_its_meaning_through_small_talk_and_the_reply_shows_each_change(api):
    api.say("dinner with Jo at Luigi's friday at 7")
    api.say("thanks")
    first, second = api.say("remind me 30 minutes before")["aiMessage"].splitlines()
    assert first == "Updated Dinner with Jo: Fri 20 Mar at 19:00, at Luigi's."
    assert second.startswith("The reminder is 30 min before. I send no alerts myself")


def test_a_missing_time_is_asked_for(api):
    assert api.say("schedule a meeting with the bank")["actions"] == []
    api.say("Thursday at 2pm")
    assert starts(api) == ["2026-03-19T14:00:00-07:00"]


def test_a_repeated_time_is_asked_about(api):
    assert len(api.say("airport pickup on November 1 at 1:30am")["quickReplies"]) == 2
    api.say("the second one")
    assert starts(api) == ["2026-11-01T01:30:00-08:00"]


def test_a_skipped_time_is_asked_about(api, set_now):
    set_now("2026-03-07T20:00:00Z")
    answer = api.say("airport pickup tomorrow at 2:30am")
    assert (answer["actions"], starts(api)) == ([], [])
    assert any("03:30" in reply for reply in answer["quickReplies"])


@pytest.mark.parametrize(
    ("create", "move", "cancel"),
    [
        ("dentist tomorrow 9am to 10am", "move the dentist to Friday at 3pm", "cancel the dentist"),
        ("明天上午9点到10点开会", "把开会改到周五下午3点", "取消周五的会"),
    ],
)
def test_an_event_is_moved_cancelled_and_brought_back(api, create, move, cancel):
    api.say(create)
    assert api.say(move)["actions"][0]["detail"]["endLocal"] == "2026-03-20T16:00:00-07:00"
    api.say(cancel)
    assert starts(api) == []
    api.say("undo that")
    assert starts(api) == ["2026-03-20T15:00:00-07:00"]


def test_cancelling_several_events_needs_confirmation(api):
    api.say("dentist tomorrow at 9am and haircut tomorrow at 4pm")
    assert api.say("cancel everything tomorrow")["actions"] == []
    assert (len(api.say("yes")["actions"]), starts(api)) == (2, [])


def test_cancelling_a_whole_series_needs_confirmation(api):
    api.say("team meeting every Tuesday at 10am")
    assert api.say("cancel all team meetings")["aiMessage"] == "Cancel the whole series of “Team meeting”?"
    assert (len(api.say("yes")["actions"]), starts(api)) == (1, [])


def test_one_occurrence_of_a_series_is_moved(api):
    fields = {"startAt": "2026-03-17T10:00:00-07:00", "eventTimezone": "America/Los_Angeles"}
    api.do("CreateEvent", title="Standup", recurrence="FREQ=WEEKLY;COUNT=2", **fields)
    assert "this one only" in api.say("move tomorrow's standup to 11am")["aiMessage"]
    assert starts(api) == ["2026-03-17T11:00:00-07:00", "2026-03-24T10:00:00-07:00"]
