import csv
import json

from typer.testing import CliRunner

from stead.cli.main import app

HOME = ["--days", "2", "--minutes", "45", "--equipment", "dumbbells,bench", "--limitation", "bad knee"]


def run(*arguments):
    return CliRunner().invoke(app, ["plan", "strength", *arguments])


def test_text_json_and_csv_hold_the_same_plan():
    plan = json.loads(run(*HOME, "--json").stdout)
    names = [each["name"] for day in plan["days"] for each in day["exercises"]]
    assert (
        plan["description"]
        == "2 sessions a week of up to 45 minutes, at home with your dumbbells and bench: full body."
    )
    assert names[0] == "Goblet Box Squat"
    assert [row["name"] for row in csv.DictReader(run(*HOME, "--csv").stdout.splitlines())] == names
    assert [line.split("  ")[1] for line in run(*HOME).stdout.splitlines() if line.startswith("  ")] == names


def test_bad_input_is_one_message():
    result = run("--days", "9")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == "stead: frequency is 9: it should be less than or equal to 7.\n"
