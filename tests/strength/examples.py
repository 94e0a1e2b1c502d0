from tests.support.onboarding import onboard


def planned(api):
    onboard(api)
    api.do("SwapExercise", exercise="bench")
    return {"exercise": "dumbbell bench press", "replacement": "chest press"}


def logged(api):
    sets = [{"reps": 8, "weight": 60}, {"reps": 7, "weight": 60}]
    return api.do("LogSets", exercise="bench", sets=sets)["entityId"]


EXAMPLES = {
    "LogSets": lambda api: {"exercise": "Dragon Flag", "sets": [{"reps": 5, "weight": 2.5, "rpe": 8}, {"reps": 4}]},
    "UpdateSet": lambda api: {"setId": logged(api), "reps": 9, "unit": "lb"},
    "DeleteSets": lambda api: {"setIds": [logged(api)]},
    "RenameExercise": lambda api: logged(api) and {"exercise": "bench", "newExercise": "Paused Bench"},
    "SwapExercise": planned,
    "SetPlates": lambda api: {"plates": [{"weight": 10, "pairs": 2}], "dumbbells": [5, 7.5]},
}
