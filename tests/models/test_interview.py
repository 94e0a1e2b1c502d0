"""Onboarding with a model."""

from pydantic.alias_generators import to_snake

from tests.models.support import outcomes
from tests.models.wire import Says
from tests.support.api import ok
from tests.support.onboarding import WORKED_EXAMPLE, answer

TO_THE_PLAN = ("SaveFitnessAssessment", "SaveFitnessGoals", "ProposeWorkoutPlan")


def say(api, message):
    return ok(api.post("/onboarding/chat", {"message": message}))


def calling(*types):
    return Says(calls=[(to_snake(name), WORKED_EXAMPLE[name]) for name in types])


def context(api):
    return ok(api.get("/onboarding/state"))["agent_context"]


def test_each_agent_has_its_own_prompt_and_tools(api, model):
    workouts, meals = ["ProposeWorkoutPlan", "ApproveWorkoutPlan"], ["ProposeMealPlan", "ApproveMealPlan"]
    schedules = ["SaveWorkoutSchedule", "SaveMealSchedule", "SaveHydrationPreferences"]
    turns = [
        ("fitness assessment", ["SaveFitnessAssessment"], ["SaveFitnessAssessment"], "goal_setting"),
        ("goal setting", ["SaveFitnessGoals"], ["SaveFitnessGoals"], "workout_planning"),
        ("workout planning", workouts, workouts[:1], "workout_planning"),
        ("workout planning", workouts, workouts[1:], "diet_planning"),
        ("diet planning", meals, meals[:1], "diet_planning"),
        ("diet planning", meals, meals[1:], "scheduling"),
        ("scheduling", schedules, schedules, "scheduling"),
    ]
    for role, tools, called, next_agent in turns:
        model.will(calling(*called))
        reply = say(api, "that suits me")
        assert f"Stead's {role} agent" in model.prompt()
        assert model.offered() == set(map(to_snake, tools))
        assert (outcomes(reply), reply["agent_type"]) == ([(name, "Success") for name in called], next_agent)
    assert model.data()["plans"]["diet_planning"]["daily_calories"] == 2800
    assert reply["next_action"] == "complete_onboarding"
    assert "18:00" in reply["message"]
    assert api.post("/onboarding/complete").status_code == 201
    model.will(Says("Four days a week."))
    assert say(api, "how often do I train?")["message"] == "Four days a week."
    assert model.data()["profile"]["workout_plan"]["days_per_week"] == 4


def test_the_model_asks_the_questions_and_sees_the_answers(api, model):
    model.will(Says("Lovely. Any injuries?"))
    assert say(api, "I'm a beginner")["message"] == "Lovely. Any injuries?"
    model.will()
    say(api, "none")
    assert model.data()["conversation_so_far"] == [{"user": "I'm a beginner"}, {"assistant": "Lovely. Any injuries?"}]


def test_another_agents_tool_is_not_run(api, model):
    model.will(calling("SaveFitnessGoals"))
    reply = say(api, "I'm a beginner")
    assert (reply["actions"], context(api).get("goal_setting")) == ([], None)
    assert "built-in reader" in reply["message"]


def test_a_question_is_never_approval(api, model):
    answer(api, *TO_THE_PLAN)
    model.will(calling("ApproveWorkoutPlan"), Says("Yes, it trains legs twice."))
    assert say(api, "ok, but does it train legs?")["message"] == "Yes, it trains legs twice."
    assert not context(api)["workout_planning"]["user_approved"]


def test_a_plan_is_shown_before_it_can_be_approved(api, model):
    answer(api, *TO_THE_PLAN)
    shorter = ("propose_workout_plan", {"frequency": 3, "location": "gym", "duration_minutes": 40})
    model.will(Says(calls=[("approve_workout_plan", {}), shorter]), calling("ApproveWorkoutPlan"))
    reply = say(api, "a bit less of everything")
    assert outcomes(reply) == [("ProposeWorkoutPlan", "Success")]
    assert "40 minutes" in reply["message"]


def test_a_claim_without_a_call_falls_back(api, model):
    model.will(Says("I've saved your assessment. What is your goal?"))
    reply = say(api, "I'm a beginner")
    assert (reply["agent_type"], "saved your" in reply["message"]) == ("fitness_assessment", False)


def test_a_broken_rule_is_reported(api, model):
    answer(api, *TO_THE_PLAN[:2])
    model.calls("propose_workout_plan", frequency=9, location="gym", duration_minutes=60)
    reply = say(api, "loads")
    assert outcomes(reply) == [("ProposeWorkoutPlan", "Failed")]
    assert "between 2 and 7" in reply["message"]


def test_a_health_flag_waits_for_clearance(api, model):
    body = {"fitness_level": "beginner", "limitations": [], "age": 60, "height_cm": 170, "weight_kg": 80}
    model.calls("save_fitness_assessment", health_flags=["heart_condition"], **body)
    assert "clinician" in say(api, "my ticker is not what it was")["message"]
    assert context(api).get("fitness_assessment") is None
    say(api, "I have been cleared")
    assert context(api)["fitness_assessment"]["health_flags"] == ["heart_condition"]


def test_an_earlier_answer_can_still_be_corrected(api, model):
    answer(api, *TO_THE_PLAN, "ApproveWorkoutPlan")
    assert say(api, "actually, train three days a week")["agent_type"] == "workout_planning"
    assert context(api)["workout_planning"]["preferences"]["frequency"] == 3


def test_a_small_models_answers_wait_for_a_yes(api, connect):
    connect("ollama").will(calling("SaveFitnessAssessment"))
    reply = say(api, "middling")
    assert outcomes(reply) == [("SaveFitnessAssessment", "Suggestion")]
    assert ("intermediate" in reply["message"], context(api).get("fitness_assessment")) == (True, None)
    assert say(api, "yes")["agent_type"] == "goal_setting"
