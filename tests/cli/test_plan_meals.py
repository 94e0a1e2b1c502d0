import csv
import json

from typer.testing import CliRunner

from stead.cli.main import app

WOMAN = "--sex female --age 45 --height-cm 165.1 --weight-kg 75 --goal fat_loss --allergies dairy,eggs"


def run(arguments):
    return CliRunner().invoke(app, ["plan", "meals", *arguments.split()])


def test_text_json_and_csv_are_one_plan():
    plan, text = json.loads(run(f"{WOMAN} --json").stdout), run(f"{WOMAN} --recipes").stdout
    rows = list(csv.DictReader(run(f"{WOMAN} --csv").stdout.splitlines()))
    monday = plan["days"][0]
    assert text.startswith("Each day: 1,535 kcal")
    assert monday["meals"][0]["name"] in text
    assert abs(sum(float(row["kcal"]) for row in rows if row["day"] == "Monday") - monday["totals"]["calories"]) < 2
    assert {row["usda_id"] for row in rows} == {item["usda_id"] for item in plan["shopping_list"]}


def test_a_request_that_cannot_be_met_says_why():
    result = run("--calories 900 --allergy moonbeams")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "900 kcal a day is too low" in result.stderr
    assert "moonbeams" in result.stderr
