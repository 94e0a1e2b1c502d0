SMALL_PLAN = {"baselineVerticalDistance": 500, "baselineDuration": 120, "goalVerticalDistance": 600}


def plan(api):
    return {"planId": api.do("CreateVerticalPlan", **SMALL_PLAN, startDate="2026-03-02")["entityId"]}


def habit(api):
    return {"habitId": api.do("CreateHabit", title="Hike", frequencyUnit="Week")["entityId"]}


def activity(api):
    habit(api)
    return {"activityId": api.do("LogActivity", sport="hiking", ascentM=420)["entityId"]}


EXAMPLES = {
    "CreateVerticalPlan": lambda api: SMALL_PLAN,
    "ReplanVertical": plan,
    "DeleteVerticalPlan": plan,
    "LogActivity": lambda api: habit(api) and {"sport": "hiking", "ascentM": 420, "durationMinutes": 95},
    "UpdateActivity": lambda api: activity(api) | {"ascentM": 450, "date": "2026-03-15"},
    "DeleteActivity": activity,
    "LinkHabit": lambda api: habit(api) | {"sport": "walking"},
}
