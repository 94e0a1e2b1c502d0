"""python -m benchmarks.speed.load [--accounts 1000] [--seconds 300] [--clients 8]

A mixed load on two servers and a worker that share one PostgreSQL. Each client sends its next request as soon as it has
an answer, for a random account and to a random server. Afterwards every acknowledged write is looked for.
"""

import argparse
import subprocess
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import date, timedelta
from random import Random
from statistics import quantiles
from uuid import UUID

import sqlalchemy as sa

from benchmarks.speed.places import databases, filling
from benchmarks.speed.wire import STEAD, Client, started
from stead.calendar.tables import events
from stead.core.database import Database
from stead.habits.tables import habit_logs
from stead.strength.tables import workout_sets
from tests.support.api import NOW, Api
from tests.support.onboarding import onboard
from tests.support.server import environment_for

TODAY = date.fromisoformat(NOW[:10])
_PAST_DAYS = 14
_LOG = {"type": "LogHabit", "title": "Read", "value": 1}
_SET = {"type": "LogSets", "exercise": "bench press", "sets": [{"reps": 8, "weight": 60}]}
_EVENT = {"type": "CreateEvent", "title": "Call", "startAt": f"{TODAY}T20:00:00Z", "eventTimezone": "Europe/Paris"}
# Name: share in 100, request, and the rows that it adds.
MIX = {
    "habits": (25, ("GET", "/habits"), {}),
    "agenda": (12, ("GET", f"/agenda?from={TODAY}&to={TODAY}"), {}),
    "workout": (10, ("GET", f"/training?from={TODAY}&to={TODAY}"), {}),
    "food": (10, ("GET", f"/nutrition/days/{TODAY}"), {}),
    "history": (8, ("GET", "/workouts?limit=20"), {}),
    "check-in": (15, ("POST", "/actions", {"actions": [_LOG]}), {habit_logs: 1}),
    "set": (10, ("POST", "/actions", {"actions": [_SET]}), {workout_sets: 1}),
    "event": (3, ("POST", "/actions", {"actions": [_EVENT]}), {events: 1}),
    "chat": (7, ("POST", "/chat", {"message": "read 5 pages, squat 3x5 at 80"}), {habit_logs: 1, workout_sets: 3}),
}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed.load", description="Run the load test.")
    for name, default in (("accounts", 1000), ("seconds", 300), ("clients", 8)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with databases("postgresql") as new_settings, ExitStack() as stack:
        settings = new_settings()
        with filling(settings) as (_, http):
            accounts = list(_accounts(http, options.accounts))
        database = Database(settings)
        stack.callback(database.close)
        before, environment = _stored(database), environment_for(settings, STEAD_RATE_LIMITS="off")
        ports = [stack.enter_context(started(STEAD, environment)).port for _ in range(2)]
        worker = stack.enter_context(
            subprocess.Popen([*STEAD[:-1], "worker"], env=environment, stderr=subprocess.DEVNULL)
        )
        stack.callback(worker.terminate)
        until = time.monotonic() + options.seconds
        with ThreadPoolExecutor(options.clients) as pool:
            runs = list(pool.map(lambda seed: _client(seed, ports, accounts, until), range(options.clients)))
        added = _stored(database) - before
    sys.exit(_report([each for run in runs for each in run], added, options))


def _accounts(http, count):
    began = time.monotonic()
    for made in range(1, count + 1):
        yield _account(http)
        if made % 50 == 0:
            print(f"{made:,} of {count:,} accounts after {time.monotonic() - began:.0f} s", file=sys.stderr)


def _account(http):
    """Onboarded, with six habits and two weeks of their logs."""
    api = Api.register(http)
    onboard(api)
    habits = [{"title": "Read", "target": 20, "unit": "pages"}, *({"title": f"Habit {n}"} for n in range(5))]
    days = [str(TODAY - timedelta(days=ago)) for ago in range(_PAST_DAYS, 0, -1)]
    api.run(
        *({"type": "CreateHabit", "frequencyUnit": "Day", "dueDate": days[0], **each} for each in habits),
        *({"type": "LogHabit", "title": each["title"], "date": day} for each in habits[:2] for day in days),
    )
    return api


def _client(seed, ports, accounts, until):
    random, answers = Random(seed), []
    clients, shares = [Client(port, "") for port in ports], [share for share, *_ in MIX.values()]
    while time.monotonic() < until:
        client, account, [name] = random.choice(clients), random.choice(accounts), random.choices(list(MIX), shares)
        client.sign_in(account.token)
        try:
            answers.append((name, account.user_id, client.timed(*MIX[name][1])[0]))
        except (OSError, RuntimeError) as error:
            print(error, file=sys.stderr)
            answers.append((name, account.user_id, None))
    return answers


def _stored(database):
    with database.read() as connection:
        return Counter(
            {
                (table, user_id): count
                for table in (habit_logs, workout_sets, events)
                for user_id, count in connection.execute(
                    sa.select(table.c.user_id, sa.func.count()).group_by(table.c.user_id)
                )
            }
        )


def _report(answers, added, options):
    times, owed = defaultdict(list), Counter()
    for name, user_id, seconds in answers:
        if seconds is not None:
            times[name].append(seconds * 1000)
            owed.update({(table, UUID(user_id)): rows for table, rows in MIX[name][2].items()})
    errors = len(answers) - sum(map(len, times.values()))
    print(f"{len(answers):,} requests, {len(answers) / options.seconds:.0f} a second, {errors} errors")
    print(f"{owed.total():,} rows acknowledged: {(owed - added).total()} missing, {(added - owed).total()} extra")
    for name in MIX:
        cuts = quantiles(times[name], n=100)
        print(f"{name:10} median {cuts[49]:6.1f} ms, 99th percentile {cuts[98]:6.1f} ms")
    return int(bool(errors) or owed != added)


if __name__ == "__main__":
    main()
