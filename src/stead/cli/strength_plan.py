"""Prints a strength plan."""

import csv
import sys
import textwrap
from collections.abc import Iterator, Mapping
from typing import Literal

import typer

from stead.strength.generator import generate
from stead.strength.plans import PlannedExercise, StrengthPlan, StrengthRequest

_WIDTH = 100


def show(request: Mapping[str, object], form: Literal["text", "json", "csv"]) -> None:
    plan = generate(StrengthRequest.parse(request))
    if form == "json":
        typer.echo(plan.model_dump_json(indent=2))
    elif form == "csv":
        _write_csv(plan)
    else:
        typer.echo("\n".join(_lines(plan)))


def _write_csv(plan: StrengthPlan) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(["day_number", "day_name", *PlannedExercise.model_fields])
    for day in plan.days:
        writer.writerows([day.day_number, day.day_name, *dict(each).values()] for each in day.exercises)
    for warning in plan.warnings:
        typer.echo(f"Note: {warning.message}", err=True)


def _lines(plan: StrengthPlan) -> Iterator[str]:
    yield plan.description
    width = max(len(each.name) for day in plan.days for each in day.exercises)
    for day in plan.days:
        yield f"\nDay {day.day_number}: {day.day_name}"
        for each in day.exercises:
            yield f"  {each.name:<{width}}  {each.sets} × {_each_set(each):<7}  rest {each.rest_seconds} s"
    weekly = ", ".join(f"{muscle} {sets:g}" for muscle, sets in plan.weekly_sets.items())
    for text in (f"Sets a week: {weekly}.", plan.rationale, *(f"Note: {each.message}" for each in plan.warnings)):
        yield f"\n{textwrap.fill(text, _WIDTH)}"


def _each_set(exercise: PlannedExercise) -> str:
    scale = exercise.seconds_per_rep or 1
    return f"{exercise.reps_min * scale}–{exercise.reps_max * scale}" + (" s" if exercise.seconds_per_rep else "")
