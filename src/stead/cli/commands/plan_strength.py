from typing import Annotated

from typer import BadParameter, Option

from stead.cli.failures import reported
from stead.cli.groups import plans

_Many = list[str] | None


@plans.command("strength")
def plan_strength(
    *,
    level: Annotated[str, Option("--level", "--fitness-level", help="beginner, intermediate, advanced.")] = "beginner",
    goal: Annotated[
        str, Option("--goal", "--primary-goal", help="muscle_gain, fat_loss, general_fitness.")
    ] = "general_fitness",
    days: Annotated[int, Option("--days", "--frequency", help="Sessions a week, 2 to 7.")] = 3,
    minutes: Annotated[int, Option("--minutes", "--duration-minutes", help="For each session, 20 to 180.")] = 60,
    location: Annotated[str | None, Option(help="gym or home. With --equipment it is home, and otherwise gym.")] = None,
    equipment: Annotated[_Many, Option(help="What there is at home, with commas: dumbbells,bench. Or none.")] = None,
    limitation: Annotated[_Many, Option("--limitation", "--limitations", help="In your words. Repeatable.")] = None,
    avoid: Annotated[_Many, Option(help="An exercise, or a kind such as lunges. Repeatable.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON, as the API answers.")] = False,
    as_csv: Annotated[bool, Option("--csv", help="Print one row for each exercise.")] = False,
) -> None:
    """A week of lifting."""
    from stead.cli import strength_plan

    if as_json and as_csv:
        raise BadParameter("Give --json or --csv, and not both.")
    request = {
        "fitness_level": level,
        "primary_goal": goal.replace("-", "_"),
        "frequency": days,
        "duration_minutes": minutes,
        "location": location or ("home" if equipment else "gym"),
        "equipment": [item for listed in equipment or () for item in listed.split(",") if item.strip()],
        "limitations": limitation or [],
        "avoid_exercises": avoid or [],
    }
    with reported():
        strength_plan.show(request, "json" if as_json else "csv" if as_csv else "text")
