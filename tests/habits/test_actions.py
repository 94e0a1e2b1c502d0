import pytest

from tests.support.api import ok, stored_rows


def daily(api, title, **fields):
    return api.do("CreateHabit", title=title, frequencyUnit="Day", **fields)["entityId"]


def by_title(api, **params):
    return {habit["title"]: habit for habit in api.items("/habits", **params)}


def test_one_batch_creates_logs_and_tags_by_title(api):
    results = api.run(
        {"type": "CreateHabit", "title": "Yoga", "frequencyUnit": "Day"},
        {"type": "LogHabit", "title": "yoga"},
        {"type": "AssignTag", "title": "Yoga", "tagNames": ["Body", "body", "calm"]},
    )
    assert [result["status"] for result in results] == ["Success"] * 3
    habit = by_title(api)["Yoga"]
    assert (habit["done_today"], habit["tags"], habit["score"]) == (True, ["Body", "calm"], 0.051922)


def test_sub_habits_inherit_the_schedule_and_follow_its_changes(api):
    own_rhythm = {"title": "Long run", "frequencyUnit": "Week"}
    parent = daily(api, "Morning", days=["Monday", "Friday"], subHabits=["Stretch", own_rhythm])
    stretch = by_title(api)["Stretch"]
    assert (stretch["parent_id"], stretch["days"]) == (parent, ["Monday", "Friday"])
    api.do("UpdateHabit", habitId=parent, frequencyUnit="Month")
    rhythms = [(habit["frequency_unit"], habit["days"]) for habit in api.items("/habits")]
    assert rhythms == [("Month", []), ("Month", []), ("Week", [])]


@pytest.mark.parametrize(
    ("fields", "code", "field"),
    [
        ({"title": "  "}, "TOO_SHORT", "title"),
        ({"title": "x" * 201}, "TOO_LONG", "title"),
        ({"title": "a\x00b"}, "INVALID_TEXT", "title"),
        ({"frequencyUnit": "Fortnight"}, "INVALID_VALUE", "frequency_unit"),
        ({"frequencyQuantity": 3}, "FIELD_REQUIRED", "frequency_unit"),
        ({"frequencyUnit": "Day", "frequencyQuantity": 0}, "OUT_OF_RANGE", "frequency_quantity"),
        ({"frequencyUnit": "Day", "interval": True}, "INVALID_VALUE", "interval"),
        ({"frequencyUnit": "Week", "frequencyQuantity": 8}, "OUT_OF_RANGE", "frequency_quantity"),
        ({"frequencyUnit": "Month", "days": ["Monday"]}, "INVALID_SCHEDULE", "days"),
        ({"days": ["Moonday"]}, "INVALID_WEEKDAY", "days"),
        ({"dueDate": "2026-02-30"}, "INVALID_DATE", "due_date"),
        ({"dueTime": "7am"}, "INVALID_TIME_FORMAT", "due_time"),
        ({"subHabits": ["Part"] * 21}, "TOO_LONG", "sub_habits"),
        ({"subHabits": ["Fine", ""]}, "TOO_SHORT", "sub_habits.1.title"),
        ({"subHabits": ["Fine", {"title": "Bad", "target": 0}]}, "OUT_OF_RANGE", "target"),
        ({"favouriteColour": "red"}, "UNKNOWN_FIELD", "favourite_colour"),
    ],
)
def test_a_bad_habit_definition_names_the_field_and_stores_nothing(api, services, fields, code, field):
    before = stored_rows(services)
    result = api.attempt("CreateHabit", **{"title": "Read"} | fields)
    assert (result["status"], result["code"], result["field"]) == ("Failed", code, field)
    assert stored_rows(services) == before


def test_an_exact_title_wins_and_one_that_fits_two_lists_them(api):
    for title in ("Read news", "Reading poems", "Bread"):
        daily(api, title)
    failed = api.attempt("LogHabit", title="read")
    assert failed["error"] == "'read' fits several habits: 'Read news', 'Reading poems'."
    exact = daily(api, "Read")
    assert api.do("LogHabit", title="read")["entityId"] == exact


def test_an_unknown_title_suggests_the_nearest(api):
    daily(api, "Meditation")
    failed = api.attempt("LogHabit", title="Meditaton")
    assert (failed["entityName"], failed["field"]) == ("Meditaton", "title")
    assert "Did you mean 'Meditation'?" in failed["error"]


def test_a_future_log_fails_and_names_the_habit(api):
    failed = api.attempt("LogHabit", habitId=daily(api, "Read"), date="2026-03-17")
    assert (failed["code"], failed["field"], failed["entityName"]) == ("FUTURE_DATE", "date", "Read")


def test_a_date_takes_as_many_logs_as_the_daily_quantity(api):
    habit = daily(api, "Brush", frequencyQuantity=2)
    progress = []
    for _ in range(3):
        api.do("LogHabit", habitId=habit)
        progress.append((by_title(api)["Brush"]["today_count"], by_title(api)["Brush"]["done_today"]))
    assert progress == [(1, False), (2, True), (2, True)]


def test_values_add_up(api):
    habit = daily(api, "Read", target=20, unit="pages")
    api.do("LogHabit", habitId=habit, value=12, note="On the train")
    assert not by_title(api)["Read"]["done_today"]
    api.do("LogHabit", habitId=habit, value=8)
    assert (by_title(api)["Read"]["today_value"], by_title(api)["Read"]["done_today"]) == (20, True)
    assert api.items(f"/habits/{habit}/logs")[1] == {
        "date": "2026-03-16",
        "status": "done",
        "value": 12,
        "note": "On the train",
    }


def test_a_log_and_a_skip_replace_each_other(api):
    habit = daily(api, "Read")
    api.do("LogHabit", habitId=habit)
    assert api.do("SkipHabit", habitId=habit)["warnings"][0]["code"] == "LOG_REPLACED"
    assert [log["status"] for log in api.items(f"/habits/{habit}/logs")] == ["skipped"]
    api.do("LogHabit", habitId=habit)
    assert [log["status"] for log in api.items(f"/habits/{habit}/logs")] == ["done"]


def test_archiving_hides_a_family_and_keeps_it(api):
    daily(api, "Morning", subHabits=["Stretch"])
    api.do("ArchiveHabit", title="Morning")
    assert (list(by_title(api)), list(by_title(api, archived=True))) == ([], ["Morning", "Stretch"])
    assert api.attempt("LogHabit", title="Stretch")["code"] == "HABIT_ARCHIVED"
    api.do("ArchiveHabit", title="Morning", archived=False)
    assert list(by_title(api)) == ["Morning", "Stretch"]


def test_bulk_creation_keeps_the_good_and_a_bad_child_fails_its_parent_only(api):
    habits = [
        {"title": "Morning", "frequency_unit": "Day", "sub_habits": [{"title": "Stretch"}]},
        {"title": "Evening", "sub_habits": [{"title": "Tidy"}, {"title": ""}]},
        {"title": "Read", "frequencyUnit": "Week"},
    ]
    results = ok(api.post("/habits/bulk", {"habits": habits}))["results"]
    assert [(r["index"], r["status"], r["title"], r["field"]) for r in results] == [
        (0, "Success", "Morning", None),
        (1, "Failed", "Evening", "sub_habits.1.title"),
        (2, "Success", "Read", None),
    ]
    assert list(by_title(api)) == ["Morning", "Stretch", "Read"]


def test_bulk_deletion_leaves_other_users_habits(api, stranger):
    ids = [daily(api, "Mine"), daily(stranger, "Theirs"), "not an id"]
    results = ok(api.delete("/habits/bulk", {"habit_ids": ids}))["results"]
    assert [result["status"] for result in results] == ["Success", "Failed", "Failed"]
    assert (list(by_title(api)), list(by_title(stranger))) == ([], ["Theirs"])


def test_another_users_habit_is_not_found(api, stranger):
    habit = daily(api, "Read")
    assert [stranger.get(path).status_code for path in (f"/habits/{habit}", f"/habits/{habit}/logs")] == [404, 404]


def test_the_list_is_paged(api):
    for title in "ABC":
        daily(api, title)
    first = ok(api.get("/habits", limit=2))
    rest = ok(api.get("/habits", limit=2, cursor=first["next_cursor"]))
    assert ([habit["title"] for habit in first["items"] + rest["items"]], rest["next_cursor"]) == (list("ABC"), None)
    assert [api.get("/habits", **bad).status_code for bad in ({"limit": 1001}, {"cursor": "x"})] == [422, 422]


@pytest.mark.parametrize(
    ("said", "stored", "is_enough"),
    [
        ("run", "Running", True),
        ("smoking", "Quit smoking", True),
        ("单词", "背单词", True),
        ("Car", "Cardio", False),
        ("Run", "Stop running late", False),
    ],
)
def test_part_of_a_title_is_acted_on_only_when_it_is_sure(api, said, stored, is_enough):
    daily(api, stored)
    error = None if is_enough else f"There is no habit called '{said}'. Did you mean '{stored}'?"
    assert api.attempt("DeleteHabit", title=said)["error"] == error
