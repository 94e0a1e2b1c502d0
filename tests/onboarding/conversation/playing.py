"""Plays a scripted person through the onboarding conversation, by the words of each question."""

import re

from tests.support.api import ok

MOST_MESSAGES = 20

# The first cue that the question holds, and that the person still has an answer to, picks the answer.
CUES = {
    "area": "rule for",
    "allergen": "don't recognise",
    "level": "fitness level",
    "limitations": "injuries",
    "clearance": "cleared you",
    "health": "heart condition",
    "body": "what about your",
    "goal": "main goal",
    "target": "target weight",
    "days": "days a week",
    "minutes": "minutes",
    "place": "where will you",
    "equipment": "equipment",
    "workout_plan": "this workout plan",
    "diet": "your diet",
    "meals": "how many meals",
    "allergies": "allergies",
    "dislikes": "dislike",
    "calories": "how many calories",
    "meal_plan": "this meal plan",
    "workout_times": "days and times|days would you",
    "meal_times": "times do you eat|meal times",
    "water": "water",
    "schedule": "save this|that works",
}


def say(api, *messages):
    """The answer to the last of the messages."""
    return [ok(api.post("/onboarding/chat", {"message": message})) for message in messages][-1]


def play(api, script):
    """Each (message, answer) until the agents are done. With nothing to say, the person taps the first quick reply."""
    left = {cue: [said] if isinstance(said, str) else list(said) for cue, said in script.items()}
    answer, transcript = ok(api.get("/onboarding/prompt")), []
    while answer["next_action"] != "complete_onboarding" and len(transcript) < MOST_MESSAGES:
        question = answer["message"].split("\n\n")[-1].lower()
        cues = (cue for cue in ("opening", *CUES) if left.get(cue) and re.search(CUES.get(cue, ""), question))
        cue = next(cues, None)
        message = left[cue].pop(0) if cue else answer["quick_replies"][0]
        answer = say(api, message)
        transcript.append((message, answer))
    return transcript


def outcome(api):
    """Completes onboarding, and gives the profile in a flat form."""
    context = ok(api.get("/onboarding/state"))["agent_context"]
    assert api.post("/onboarding/complete").status_code == 201
    profile = ok(api.get("/profile"))
    water = profile["hydration_preference"]
    return {
        **context["fitness_assessment"],
        **context["workout_planning"]["preferences"],
        **profile["dietary_preference"],
        "fitness_level": profile["fitness_level"],
        "limitations": [row["description"] for row in profile["physical_constraints"]],
        "goals": [row["goal_type"] for row in profile["fitness_goals"]],
        "target_weight_kg": profile["fitness_goals"][0]["target_weight_kg"],
        "frequency": profile["workout_plan"]["days_per_week"],
        "calories": profile["meal_plan"]["daily_calorie_target"],
        "workouts": " ".join(f"{row['day_of_week']}@{row['scheduled_time']}" for row in profile["workout_schedules"]),
        "meals": " ".join(f"{row['meal_name']}@{row['scheduled_time']}" for row in profile["meal_schedules"]),
        "water": [water["daily_water_target_ml"], water["reminder_frequency_minutes"]],
    }
