import pytest

from tests.support.api import ok, stored_rows
from tests.support.onboarding import onboard


def reply(api, message):
    answer = api.say(message)
    assert answer["actions"] == []
    return answer["aiMessage"]


def test_questions_about_habits(with_habits):
    api = with_habits
    for day in ("10", "14", "15"):
        api.do("LogHabit", title="Reading", date=f"2026-03-{day}")
    api.do("LogHabit", title="Running")
    assert reply(api, "how is my reading streak?").startswith("Reading: your streak is 2 days, and your longest is 2")
    assert reply(api, "when did I last read?") == "Reading was last logged for yesterday."
    assert reply(api, "did I read today?") == "Reading is not logged for today."
    assert "is logged 3 times" in reply(api, "how many times did I read this month?")
    assert reply(api, "What's due today?") == (
        "Done for today: Running.\nStill due for today:\n- Exercise\n- Meditation\n- Reading"
    )
    assert "- Reading (daily), 2 days in a row" in reply(api, "list my habits")


def test_a_question_counts_what_the_same_message_logged(with_habits):
    assert "your streak is 1 day," in with_habits.say("I ran today. What's my running streak?")["aiMessage"]


def test_questions_about_the_calendar(api):
    assert reply(api, "am I free Friday?") == "You are free: nothing is on your calendar for Fri 20 Mar."
    api.say("dentist Friday 9am to 10am")
    assert reply(api, "am I free Friday?") == "For Fri 20 Mar you have:\n- 09:00–10:00: Dentist"
    assert reply(api, "am I free Friday afternoon?").startswith("You are free")
    assert reply(api, "when is the dentist?") == "On your calendar:\n- Fri 20 Mar at 09:00–10:00: Dentist"
    assert reply(api, "what's my next appointment?").endswith("Dentist")
    assert reply(api, "what time is it in Tokyo?").startswith("It is Tue 17 Mar at 01:12 Tokyo time")


def test_questions_about_plans_wait_for_a_profile(api):
    assert "no plans yet" in reply(api, "what's my workout today?")


def test_the_workout_and_the_meals_come_from_the_locked_plans(api):
    onboard(api)
    monday = ok(api.get("/profile"))["workout_plan"]["days"][0]
    today = reply(api, "what's my workout today?")
    assert today.startswith(f"Your workout for today is {monday['day_name']} at 07:00")
    assert all(exercise["name"] in today for exercise in monday["exercises"])
    assert "rest day" in reply(api, "what's my workout tomorrow?")
    meals = ok(api.get("/profile/meals"))["days"][0]["meals"]
    assert f"dinner at 19:00 is {meals[3]['name']}" in reply(api, "what's for dinner?")
    assert all(meal["name"] in reply(api, "what are my meals today?") for meal in meals)


def test_the_profile_is_answered_from(api):
    onboard(api)
    facts = {
        "what is my goal?": "Your main goal is muscle gain. Your target weight is 75 kg. Your second goal is fat loss.",
        "what's my fitness level?": "intermediate",
        "what am I allergic to?": "Allergies: dairy.",
        "what's my calorie target?": "2,800 kcal",
        "how much water should I drink?": "3,000 ml",
        "what's my workout schedule?": "Friday 18:00",
        "what are my limitations?": "no equipment at home",
        "show my profile": "Intermediate Muscle Gain Plan",
        "how tall am I?": "no body figures",
        "我的目标是什么？": "你的主要目标是增肌。",
    }
    assert {question: fact for question, fact in facts.items() if fact not in reply(api, question)} == {}


@pytest.mark.parametrize("not_a_yes", ["no", "what would that change?"])
def test_the_profile_changes_only_on_a_yes(api, services, not_a_yes):
    onboard(api)
    before = stored_rows(services)
    answer = api.say("change my height to 178 cm")
    assert (answer["actions"][0]["status"], answer["quickReplies"]) == ("Suggestion", ["Yes", "No"])
    assert "178 cm" in answer["aiMessage"]
    api.say(not_a_yes)
    assert stored_rows(services) == before
    api.say("change my height to 178 cm")
    api.say("yes")
    profile = ok(api.get("/profile"))
    assert (profile["height_cm"], profile["version"], profile["is_locked"]) == (178, 2, True)
    api.patch("/me", {"units": "imperial"})
    assert "5 ft 10 in" in reply(api, "how tall am I?")


def test_a_yes_confirms_what_another_client_has_just_suggested(api):
    onboard(api)
    api.do("UpdateProfile", changes={"target_ml": 2500})
    api.say("yes")
    assert ok(api.get("/profile"))["hydration_preference"]["daily_water_target_ml"] == 2500
    assert api.say("undo that")["aiMessage"] == "Undid that: your profile and plans are as they were."


def test_after_completion_the_onboarding_route_reaches_the_general_assistant(api):
    onboard(api)
    answer = ok(api.post("/onboarding/chat", {"message": "I want to start a yoga habit"}))
    assert (answer["agent_type"], answer["actions"][0]["type"]) == ("general_assistant", "CreateHabit")
    assert ok(api.get("/onboarding/prompt"))["agent_type"] == "general_assistant"


def test_the_interview_can_be_switched_off(api, configure):
    configure(agent_onboarding=False)
    assert api.post("/onboarding/chat", {"message": "hello"}).json()["code"] == "AGENT_ONBOARDING_OFF"


def test_undo_that_does_not_take_away_the_profile(api):
    onboard(api)
    assert reply(api, "undo that") == "There is nothing recent to undo."
