"""A plan as CSV, one row a day."""

import csv
import io

from stead.vertical.progress import VerticalPlanView

_DAY_COLUMNS = (
    "date",
    "kind",
    "planned_vertical_distance",
    "planned_duration",
    "completed_vertical_distance",
    "status",
)


def plan_csv(plan: VerticalPlanView) -> str:
    """No cell holds a user's text, so none can run as a formula."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("week_number", "category", *_DAY_COLUMNS, "unit"))
    for week in plan.weeks:
        for day in week.days:
            values = day.model_dump(mode="json")
            writer.writerow((week.week_number, week.category, *(values[name] for name in _DAY_COLUMNS), plan.unit))
    return text.getvalue()
