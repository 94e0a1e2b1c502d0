"""The eight properties of a plan, checked on its JSON with none of the generator's code."""

from datetime import date, timedelta
from itertools import pairwise

DAY = timedelta(days=1)
SMALLEST = {"m": 150, "ft": 500}
CYCLE = {"every_other": 2, "every_third": 3, "every_fourth": 4}
TRAINING = ("easy", "hard", "long")
SLACK = 1e-6


def ascent(part):
    return part["planned_vertical_distance"]


def day_of(day):
    return date.fromisoformat(day["date"])


def days_of(plan):
    return [day for week in plan["weeks"] for day in week["days"]]


def baseline(plan):
    return max(plan["baseline_vertical_distance"], SMALLEST[plan["unit"]])


def progression(plan):
    return [week for week in plan["weeks"] if week["category"] == "progression"]


def peak(plan):
    return max(map(ascent, progression(plan)), default=baseline(plan))


def weeks_are_whole(plan):
    start, days = date.fromisoformat(plan["start_date"]), days_of(plan)
    assert [day_of(day) for day in days] == [start + n * DAY for n in range(len(days))]
    for number, week in enumerate(plan["weeks"], 1):
        assert week["week_number"] == number
        assert (week["start_date"], week["end_date"]) == (week["days"][0]["date"], week["days"][-1]["date"])
        assert len(week["days"]) == 7 or (week is plan["weeks"][-1] and not plan["flexible_end_date"])
        assert sum(map(ascent, week["days"])) == ascent(week)
        assert sum(day["planned_duration"] for day in week["days"]) == week["planned_duration"]
    for day in days:
        assert (ascent(day) == 0) == (day["kind"] == "rest")
        if day["kind"] in TRAINING:
            assert ascent(day) % 10 == 0
            assert f"{day_of(day):%A}" in (plan["available_days"] or [f"{day_of(day):%A}"])
        if day["kind"] == "long":
            assert plan["long_day"] in (None, f"{day_of(day):%A}")


def growth_is_bounded(plan, since=1):
    step, previous = 20 if len(plan["available_days"] or ()) == 2 else 10, baseline(plan)
    for week in progression(plan):
        if week["week_number"] >= since:
            assert (
                ascent(week) <= max(previous * (1 + plan["vertical_build_percentage"] / 100), previous + step) + SLACK
            )
        previous = ascent(week)


def recovery_comes_on_time(plan, since=1):
    last = None
    for week, following in pairwise(plan["weeks"][since - 1 : -1]):
        is_due = week["week_number"] % CYCLE[plan["recovery_pattern"]] == 0 and following["category"] != "taper"
        assert week["category"] == ("recovery" if is_due else "progression")
        if is_due and last:
            assert 0.6 * last - SLACK <= ascent(week) <= 0.7 * last + SLACK
        last = last if is_due else ascent(week)


def hard_work_is_spread(plan, since=1):
    for week in plan["weeks"][since - 1 :]:
        assert len(week["days"]) < 7 or any(day["kind"] == "rest" for day in week["days"])
        if week["category"] == "progression":
            [long] = [day for day in week["days"] if day["kind"] == "long"]
            assert max(map(ascent, week["days"])) == ascent(long) <= ascent(week) / 2
    assert all({one["kind"], other["kind"]} != {"hard", "long"} for one, other in pairwise(days_of(plan)))


def no_day_spikes(plan):
    days = days_of(plan)
    for index, day in enumerate(days):
        if index >= 7 and day["kind"] in TRAINING:
            assert ascent(day) <= max(map(ascent, days[max(0, index - 30) : index])) * 1.1 + 10 + SLACK


def is_ready(plan):
    longest = max(
        (ascent(day) for week in progression(plan) for day in week["days"]), default=baseline(plan) // 20 * 10
    )
    return longest >= 0.6 * plan["goal_vertical_distance"] - SLACK


def it_tapers_to_the_goal(plan):
    *earlier, last = plan["weeks"]
    assert last["category"] == "goal"
    if earlier:
        assert earlier[-1]["category"] == "taper"
        assert 0.4 * peak(plan) <= ascent(earlier[-1]) <= 0.6 * peak(plan)
    *before, goal = days_of(plan)
    assert (goal["kind"], goal["date"], ascent(goal)) == ("goal", plan["end_date"], plan["goal_vertical_distance"])
    assert all(day["kind"] != "goal" for day in before)
    assert all(day["kind"] == "rest" for day in before[-1:])


def check_all(plan):
    weeks_are_whole(plan)
    growth_is_bounded(plan)
    recovery_comes_on_time(plan)
    hard_work_is_spread(plan)
    no_day_spikes(plan)
    it_tapers_to_the_goal(plan)
    assert len(plan["weeks"]) <= 104
    if plan["flexible_end_date"]:
        assert progression(plan)
        assert is_ready(plan)
    assert [each["code"] for each in plan["warnings"]] == ([] if is_ready(plan) else ["GOAL_NOT_REACHED"])
    # The peak is held: once a long day is enough for the goal, no week is larger.
    enough = [
        ascent(week) for week in progression(plan) if ascent(week) // 20 * 10 >= 0.6 * plan["goal_vertical_distance"]
    ]
    assert len(set(enough)) <= 1
