from typing import Annotated

import typer

from stead.cli.failures import reported
from stead.cli.groups import plans


@plans.command("vertical")
def plan_vertical(
    baseline: Annotated[
        float, typer.Option("--baseline", "--baseline-vertical-distance", help="Ascent in a usual week.")
    ],
    goal: Annotated[float, typer.Option("--goal", "--goal-vertical-distance", help="Ascent on the goal day.")],
    minutes: Annotated[
        float,
        typer.Option("--minutes", "--baseline-duration", help="Time spent on the baseline. 0 means 10 per 100 m."),
    ] = 0,
    unit: Annotated[str, typer.Option(help="m or ft.")] = "m",
    start_date: Annotated[str | None, typer.Option(help="YYYY-MM-DD. The default is today.")] = None,
    end_date: Annotated[
        str | None, typer.Option(help="The goal day. Without it the plan takes as long as it needs.")
    ] = None,
    build: Annotated[float, typer.Option(help="Growth in percent a week, 5 to 10.")] = 10,
    recovery: Annotated[str, typer.Option(help="every_other, every_third or every_fourth week.")] = "every_fourth",
    long_day: Annotated[str | None, typer.Option(help="A weekday, such as Saturday.")] = None,
    days: Annotated[str | None, typer.Option(help="The available weekdays, with commas.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the plan as the API gives it.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print one row a day.")] = False,
) -> None:
    """Weeks of climbing, from what you do now to one big day."""
    from stead.cli import vertical_plan

    if as_json and as_csv:
        raise typer.BadParameter("Choose --json or --csv, not both.")
    request: dict[str, object] = {
        "baseline_vertical_distance": baseline,
        "baseline_duration": minutes,
        "goal_vertical_distance": goal,
        "unit": unit,
        "flexible_end_date": end_date is None,
        "end_date": end_date,
        "vertical_build_percentage": build,
        "recovery_pattern": recovery,
        "long_day": long_day,
        "available_days": None if days is None else days.replace(",", " ").split(),
    }
    with reported():
        request["start_date"] = start_date or vertical_plan.today()
        vertical_plan.show(request, "json" if as_json else "csv" if as_csv else "table")
