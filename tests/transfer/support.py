"""Small files, and sending them."""

import io
import sqlite3
import zipfile
from contextlib import closing
from datetime import date, timedelta
from uuid import UUID

import pytest
import sqlalchemy as sa

from stead.core.tables import metadata
from tests.support.api import ok

on_one_database = pytest.mark.parametrize("new_settings", ["sqlite"], indirect=True)
"""For a test in which the kind of database plays no part."""

HABITBULL_HEADER = "HabitName,HabitDescription,HabitCategory,CalendarDate,Value,CommentText\n"
HABITBULL = HABITBULL_HEADER + (
    'Read,"Novels, mostly",Mind,2026-03-13,1,\n'
    'Read,"Novels, mostly",Mind,2026-03-14,1,On the train\n'
    'Read,"Novels, mostly",Mind,2026-03-15,1,\n'
    "Pompes é,,Body,2026-03-02,12.5,\n"
    "Pompes é,,Body,2026-03-03,0,\n"
)
STRONG = (
    "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds,Notes,Workout Notes,RPE\n"
    '2026-03-02 18:05:09,"Legs",1h 5m,"Squat (Barbell)",W,40.0,8.0,0,0,,"Slept well",\n'
    '2026-03-02 18:05:09,"Legs",1h 5m,"Squat (Barbell)",1,82.5,5.0,0,0,"Deep, slow",,8.5\n'
    '2026-03-02 18:05:09,"Legs",1h 5m,"Squat (Barbell)",Rest Timer,0,0,0,90,,,\n'
    '2026-03-14 07:30:00,"Odd",20m,"Anvil Tossé",1,12.5,13.0,0,0,,,\n'
)


def send(api, content, **params):
    headers = {"Authorization": f"Bearer {api.token}"}
    return api.http.post("/api/v1/imports", content=content, params=params, headers=headers)


def imported(api, content, **params):
    return ok(send(api, content, **params))


def refusal(api, content, **params):
    response = send(api, content, **params)
    return response.status_code, response.json().get("code")


def created(report):
    return {kind: count for kind, count in report["created"].items() if count}


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def database_file(script):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(script)
        return database.serialize()


def daily_logs(habits, days):
    dates = [date(2026, 3, 15) - timedelta(days=back) for back in range(days)]
    return HABITBULL_HEADER + "".join(f"Habit {number},,,{day},1,\n" for number in range(habits) for day in dates)


def gpx(start="2026-03-14T08"):
    points = (
        f'<trkpt lat="{46 + minute / 1000}" lon="8"><ele>{1000 + 10 * minute}</ele>'
        f"<time>{start}:{minute:02}:00Z</time></trkpt>"
        for minute in range(30)
    )
    return f'<gpx version="1.1"><trk><type>hiking</type><trkseg>{"".join(points)}</trkseg></trk></gpx>'


def logs_of(api):
    """By title: each log's date, status and value, oldest first."""
    return {
        habit["title"]: [
            (log["date"], log["status"], log["value"]) for log in api.items(f"/habits/{habit['id']}/logs")
        ][::-1]
        for habit in api.items("/habits", archived=True)
    }


def columns(api, table_name, *names):
    """Of this user's rows, in the order in which they were imported."""
    table = metadata.tables[table_name]
    query = (
        sa.select(*(table.c[name] for name in names)).where(table.c.user_id == UUID(api.user_id)).order_by(table.c.id)
    )
    with api.http.app.state.services.database.read() as connection:
        return list(map(tuple, connection.execute(query)))
