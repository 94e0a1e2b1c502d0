"""Vertical plans and activities in words."""

from collections.abc import Mapping
from functools import reduce

from stead.chat.wording.habits import Detail
from stead.chat.wording.words import Worder, Words
from stead.vertical.units import Unit, from_metres, nearest

_WEEKS_SHOWN = 3
_METRES_PER_MILE = 1609.344


def height(words: Words, figure: float, unit: Unit) -> str:
    return words(f"climbing.{unit}", n=figure)


def distance(words: Words, distance_m: float, unit: Unit) -> str:
    """In miles for someone who climbs in feet."""
    name, size = ("mi", _METRES_PER_MILE) if unit == "ft" else ("km", 1000)
    return words(f"climbing.{name}", n=round(distance_m / size, 1))


def duration(words: Words, total_minutes: float) -> str:
    hours, minutes = divmod(nearest(total_minutes), 60)
    if not hours:
        return words("climbing.minutes", n=minutes)
    return words("climbing.hours_and_minutes" if minutes else "climbing.hours", hours=hours, minutes=minutes)


def figures(words: Words, unit: Unit, ascent_m: float | None, metres: float | None, minutes: float | None) -> list[str]:
    """Those of an ascent, a distance and a duration that are known."""
    known = [] if ascent_m is None else [words("climbing.up", height=height(words, from_metres(ascent_m, unit), unit))]
    if metres:
        known.append(distance(words, metres, unit))
    if minutes:
        known.append(duration(words, minutes))
    return known


def _sentences(words: Words, *parts: str | None) -> str:
    return reduce(lambda text, more: words("climbing.then", text=text, more=more), filter(None, parts))


def _sport(words: Words, sport: str) -> str:
    return str(words.entry(f"sports.{sport.lower()}") or sport.replace("_", " "))


def _created(words: Words, _title: str, detail: Detail) -> str:
    unit, builds = detail["unit"], None
    length, goal = words("climbing.weeks", n=detail["weekCount"]), height(words, detail["goal"], unit)
    if (detail["peakWeek"] or 0) > detail["firstWeek"]:
        first, peak = (height(words, detail[name], unit) for name in ("firstWeek", "peakWeek"))
        builds = words("climbing.builds", first=first, peak=peak)
    created = words("climbing.created", weeks=length, goal=goal, day=words.day(detail["endDate"]))
    return _sentences(words, created, builds, _too_near(words, detail))


def _too_near(words: Words, detail: Detail) -> str | None:
    if not (short := detail["goalNotReached"]):
        return None
    goal, largest = (height(words, figure, detail["unit"]) for figure in (detail["goal"], short["largestGoal"]))
    return words("climbing.too_near", goal=goal, largest=largest, earliest=words.day(short["earliestEndDate"]))


def _replan(path: str) -> Worder:
    def word(words: Words, _title: str, detail: Detail) -> str:
        if not detail["changed"]:
            return _sentences(words, words(f"{path}_same"), _too_near(words, detail))
        weeks = words.joined(_week(words, week, detail["unit"]) for week in detail["weeks"][:_WEEKS_SHOWN])
        old, new = words.day(detail["previousEndDate"]), words.day(detail["endDate"])
        goal = words("climbing.goal_stays", day=new) if old == new else words("climbing.goal_moves", old=old, new=new)
        return _sentences(words, words(path, weeks=weeks), goal, _too_near(words, detail))

    return word


def _week(words: Words, week: Detail, unit: Unit) -> str:
    new, old = week["plannedVerticalDistance"], week["previousVerticalDistance"]
    if old in (None, new):
        return height(words, new, unit)
    return words("climbing.week_changed", new=height(words, new, unit), old=height(words, old, unit))


def _activity(path: str) -> Worder:
    def word(words: Words, _title: str, detail: Detail) -> str:
        text = words(path, sport=_sport(words, detail["sport"]), day=words.day(detail["date"]))
        if known := figures(words, detail["unit"], detail["ascentM"], detail["distanceM"], detail["durationMinutes"]):
            text = words("climbing.with_figures", text=text, figures=words("common.comma").join(known))
        ticked = words("climbing.ticked", habits=words.joined(detail["habits"])) if detail["habits"] else None
        return _sentences(words, text, _plan_day(words, detail), ticked)

    return word


def _plan_day(words: Words, detail: Detail) -> str | None:
    if not (day := detail["planDay"]):
        return None
    heights = {name: height(words, day[name], detail["unit"]) for name in ("planned", "completed")}
    if day["status"] in ("done", "partial"):
        return words(f"climbing.day_{day['status']}", **heights)
    return words("climbing.day_unknown", **heights) if detail["ascentM"] is None else None


def _linked(words: Words, title: str, detail: Detail) -> str:
    sport = _sport(words, detail["sport"]) if detail["sport"] else words("climbing.any_sport")
    return words("climbing.linked" if detail["linked"] else "climbing.unlinked", title=title, sport=sport)


WORDERS: Mapping[str, Worder] = {
    "CreateVerticalPlan": _created,
    "ReplanVertical": _replan("climbing.replan"),
    "confirmed_ReplanVertical": _replan("climbing.replanned"),
    "LogActivity": _activity("climbing.logged"),
    "UpdateActivity": _activity("climbing.corrected"),
    "DeleteActivity": _activity("results.DeleteActivity"),
    "LinkHabit": _linked,
}
