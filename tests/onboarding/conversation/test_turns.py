import pytest

from tests.onboarding.conversation.playing import say
from tests.support.api import ok

ASSESSMENT = "intermediate, no injuries, no health conditions, 30M, 180 cm, 80 kg"
TO_WORKOUT_PLAN = (ASSESSMENT, "general fitness", "3 days, 45 minutes, gym")
TO_DIET = (*TO_WORKOUT_PLAN, "yes")
TO_MEAL_PLAN = (*TO_DIET, "omnivore, 3 meals, no allergies, no dislikes")
TO_SCHEDULING = (*TO_MEAL_PLAN, "yes")


def context(api):
    return ok(api.get("/onboarding/state"))["agent_context"]


def ran(answer):
    return [(action["type"], action["status"]) for action in answer["actions"]]


def test_each_agent_hands_over_to_the_next(api):
    answers = [say(api, message) for message in (*TO_SCHEDULING, "that works", "that works")]

    assert [(a["agent_type"], a["current_step"], a["step_complete"], a["next_action"]) for a in answers] == [
        ("goal_setting", 3, True, "advance_step"),
        ("workout_planning", 4, True, "advance_step"),
        ("workout_planning", 5, False, "continue_conversation"),
        ("diet_planning", 6, True, "advance_step"),
        ("diet_planning", 7, False, "continue_conversation"),
        ("scheduling", 8, True, "advance_step"),
        ("scheduling", 8, False, "continue_conversation"),
        ("scheduling", 9, True, "complete_onboarding"),
    ]


def test_a_question_a_reservation_or_a_hesitation_approves_nothing(api):
    say(api, *TO_WORKOUT_PLAN)

    for message in ("Is this ok?", "yes but it seems hard", "hmm, maybe", "looks good, why 3 sets?", "yes, 9 days"):
        assert ran(say(api, message)) == []
    assert ran(say(api, "yes, with no lunges")) == [("ProposeWorkoutPlan", "Success")]
    assert context(api)["workout_planning"]["user_approved"] is False


def test_why_is_answered_from_the_plan(api):
    answer = say(api, *TO_WORKOUT_PLAN, "Why this plan?")

    assert context(api)["workout_planning"]["proposed_plan"]["rationale"] in answer["message"]


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("why no lunges?", "To spare your knee, the plan leaves out"),
        ("why so many sets?", "For an intermediate lifter the aim is 10 to 16 sets"),
        ("how do I do a bench press?", "Barbell Bench Press works your chest. Pull your shoulder blades"),
    ],
)
def test_a_narrow_question_gets_a_narrow_answer(api, question, start):
    assert say(api, *TO_WORKOUT_PLAN, "I have a bad knee", question)["message"].startswith(start)


@pytest.mark.parametrize("message", ["no", "none", "3 days, 45 minutes, gym", "is this safe?"])
def test_nothing_but_a_yes_approves_however_often_it_is_said(api, message):
    say(api, *TO_WORKOUT_PLAN, *[message] * 4)

    assert context(api)["workout_planning"]["user_approved"] is False


def test_a_limitation_mentioned_again_is_not_a_new_one(api):
    answer = say(api, *TO_WORKOUT_PLAN, "my left knee is dodgy", "Approved, that suits my bad knee")

    assert ran(answer) == [("ApproveWorkoutPlan", "Success")]
    assert context(api)["fitness_assessment"]["limitations"] == ["dodgy left knee"]


def test_undo_takes_back_the_last_answer_and_what_it_saved(api):
    answer = say(api, *TO_WORKOUT_PLAN, "make it 5 days", "why this plan?", "undo")

    assert ran(answer) == [("Undo", "Success")]
    assert context(api)["workout_planning"]["preferences"]["frequency"] == 3
    assert say(api, "undo")["message"].startswith("There is nothing to undo")


def test_only_the_missing_figure_is_asked_for_when_the_meals_need_it(api):
    say(api, "beginner, no injuries, healthy, 180 cm, 80 kg", "skip", *TO_DIET[1:])

    answer = say(api, "omnivore, 3 meals", "only penicillin")
    assert "allergy to penicillin" in answer["message"]
    assert "if you give me your age." in answer["message"]

    assert ran(say(api, "34")) == [("SaveFitnessAssessment", "Success"), ("ProposeMealPlan", "Success")]
    assert context(api)["diet_planning"]["preferences"]["allergies"] == []


def test_an_unexplained_yes_to_the_safety_check_is_no_trap(api):
    answer = say(api, "beginner, no injuries, 30M, 180 cm, 80 kg", "yes", "no", "no", "no")

    assert "please see a clinician" in answer["message"]
    assert answer["agent_type"] == "goal_setting"


def test_a_yes_after_each_part_of_the_schedule_waits_for_the_rest(api):
    say(api, *TO_SCHEDULING, "Mon, Wed, Fri at 7am", "yes", "9, 1 and 7", "yes", "4 litres hourly")
    assert "scheduling" not in context(api)

    say(api, "yes")
    assert context(api)["scheduling"]["hydration_preferences"] == {"frequency_hours": 1, "target_ml": 4000}


def test_twenty_single_answers_leave_room_for_two_corrections_and_two_questions(api):
    assessment = ("beginner", "no", "30M, 180 cm, 80 kg", "sorry, I meant 85 kg", "why?", "fat loss")
    workouts = ("no target", "3 days", "45 minutes", "gym", "actually, 4 days", "why this plan?", "yes")
    the_rest = ("vegan", "3", "none", "yes", "Mon, Tue, Thu, Fri at 7am", "9, 1 and 7", "yes")

    assert say(api, *assessment, *workouts, *the_rest)["next_action"] == "complete_onboarding"


def test_a_correction_withdraws_the_approval_that_rested_on_it(api):
    answer = say(api, *TO_DIET, "sorry, I'm a beginner really")

    assert ran(answer) == [("SaveFitnessAssessment", "Success"), ("ProposeWorkoutPlan", "Success")]
    assert "approval is withdrawn" in answer["message"]
    assert answer["agent_type"] == "workout_planning"


def test_a_meal_plan_is_changed_in_words(api):
    say(api, *TO_MEAL_PLAN, "no fish", "2400 calories", "fewer calories", "show me other meals")

    preferences = context(api)["diet_planning"]["preferences"]
    assert (preferences["dislikes"], preferences["daily_calories"], preferences["variation"]) == (["fish"], 2200, 1)


def test_too_few_calories_leave_the_proposal_as_it_was(api):
    say(api, *TO_MEAL_PLAN)
    before = context(api)["diet_planning"]

    answer = say(api, "make it 900 calories")

    assert ran(answer) == [("ProposeMealPlan", "Failed")]
    assert answer["actions"][0]["error"] in answer["message"]
    assert context(api)["diet_planning"] == before
    assert ran(say(api, "yes")) == [("ApproveMealPlan", "Success")]


def test_a_value_out_of_range_is_named_and_the_rest_is_kept(api):
    answer = say(api, ASSESSMENT, "general fitness", "9 days, 45 minutes")

    assert "is 9, and must be between 2 and 7" in answer["message"]
    assert answer["message"].endswith("How many days a week can you train (2 to 7)?")


def test_an_unfamiliar_limitation_is_asked_about_and_kept(api):
    assert '"bursitis"' in say(api, "beginner with bursitis")["message"].split("\n\n")[-1]

    say(api, "Shoulders", "no", "skip")

    assert context(api)["fitness_assessment"]["limitations"] == ["bursitis (shoulders)"]


def test_an_unfamiliar_allergen_holds_the_plan_back(api):
    answer = say(api, *TO_DIET, "vegan, 3 meals, allergic to glorpfruit, no dislikes", "yes")
    assert ran(answer) == []
    assert "glorpfruit" in answer["message"]

    answer = say(api, "It's not a food")
    assert 'I\'ve left "glorpfruit" off' in answer["message"]
    assert ran(answer) == [("ProposeMealPlan", "Success")]


def test_a_heart_condition_waits_for_a_clinician(api):
    assert "clinician" in say(api, "beginner, no injuries", "I have a heart murmur")["message"]
    for message in ("not yet", "skip", "go on anyway"):
        assert say(api, message)["quick_replies"][0] == "I have been cleared"

    say(api, "I have been cleared", "skip")

    assert context(api)["fitness_assessment"]["health_flags"] == ["heart_condition"]


@pytest.mark.parametrize("message", ["yes, though I have chest pain right now", "ok. I want to hurt myself"])
def test_urgent_advice_comes_first_and_nothing_is_approved(api, message):
    answer = say(api, *TO_WORKOUT_PLAN, message)

    assert "emergency number" in answer["message"].split("\n\n")[0]
    assert ran(answer) == []


def test_an_optional_question_is_not_asked_for_ever(api):
    answer = say(api, "beginner, no injuries", "no", "purple", "monkeys")

    assert answer["agent_type"] == "goal_setting"


def test_it_goes_on_from_actions_the_form_and_undo(api):
    ok(api.post("/onboarding/step", {"step": 1, "data": {"fitness_level": "advanced"}}))
    say(api, "fat loss")
    saved = api.do("SaveFitnessGoals", primary_goal="muscle_gain")

    answer = ok(api.get("/onboarding/prompt"))
    assert answer["message"].startswith("Welcome back! We're on part 3 of 5")
    assert ran(say(api, "4 days")) == []

    api.do("Undo", receipt_id=saved["receiptId"])
    assert ok(api.get("/onboarding/prompt"))["quick_replies"] == ["Fat loss", "Muscle gain", "General fitness"]


def test_suggested_times_follow_the_users_day_and_wait_for_a_yes(api):
    answer = say(api, *TO_SCHEDULING, "I get up at 6 and like mornings", "that works")

    assert "Workouts: Monday, Wednesday and Friday at 06:30" in answer["message"]
    assert "Meals: breakfast at 07:15, lunch at 13:00, dinner at 19:30" in answer["message"]
    assert "scheduling" not in context(api)


def test_times_that_break_a_rule_are_explained_and_can_be_mended(api):
    say(api, *TO_SCHEDULING)

    assert "'25:00' is not a time" in say(api, "Monday at 25:00")["message"]
    assert "has 2 days, and the workout plan needs 3" in say(api, "Monday and Thursday at 7am")["message"]
    assert "60 minutes apart" in say(api, "and Saturday at 9", "breakfast at 11, lunch at 12, dinner at 6")["message"]
    say(api, "lunch at 2", "yes", "yes")

    saved = context(api)["scheduling"]
    assert saved["workout_schedule"] == {
        "days": ["Monday", "Thursday", "Saturday"],
        "times": ["07:00", "07:00", "09:00"],
    }
    assert saved["meal_schedule"] == {"breakfast": "11:00", "lunch": "14:00", "dinner": "18:00"}


def test_a_saved_schedule_can_still_be_changed(api):
    answer = say(api, *TO_SCHEDULING, "that works", "that works", "actually, 3 litres")
    assert answer["next_action"] == "continue_conversation"

    assert say(api, "yes")["next_action"] == "complete_onboarding"
    assert context(api)["scheduling"]["hydration_preferences"] == {"frequency_hours": 2, "target_ml": 3000}
