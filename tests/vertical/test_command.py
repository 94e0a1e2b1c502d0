import json

from typer.testing import CliRunner

from stead.cli.main import app
from tests.vertical.support import REFERENCE, START, generated

ARGUMENTS = f"plan vertical --baseline 1624 --minutes 180 --goal 3300 --unit ft --start-date {START}"


def run(more=""):
    return CliRunner().invoke(app, f"{ARGUMENTS} {more}")


def test_it_prints_a_table_a_bar_chart_and_the_warning():
    lines = run("--end-date 2026-06-14").stdout.splitlines()
    assert lines[0] == "13 weeks to 3,300 ft on Sunday 2026-06-14"
    assert " ".join(lines[3].split()) == "1 16 Mar progression 1,780 3:17 - h450 - 220 - L890 220"
    bars = [line.count("█") for line in lines if "█" in line]
    assert (len(bars), bars[2] > bars[3] < bars[4]) == (13, True)
    assert "about 3,130 ft" in " ".join(lines)


def test_json_and_csv():
    assert json.loads(run("--json").stdout) == generated(REFERENCE | {"start_date": START})
    rows = run("--csv --days tuesday,sunday").stdout.splitlines()
    assert rows[2] == "1,progression,2026-03-17,easy,890,99,0,planned,ft"


def test_a_bad_setting_is_one_message():
    result = CliRunner().invoke(app, "plan vertical --baseline 500 --goal 1000", env={"STEAD_SIGNUP": "yes"})
    assert (result.exit_code, result.stderr.startswith("stead: STEAD_SIGNUP: ")) == (1, True)


def test_a_bad_request_is_one_message():
    result = run("--build 20")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "vertical_build_percentage is 20" in result.stderr
