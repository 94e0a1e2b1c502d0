from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
import sqlalchemy as sa

from stead.core.actions import Action, ActionSpec, Outcome, Registry
from stead.core.errors import InvalidError
from stead.core.tables import users
from stead.habits.tables import habit_pauses, habits
from tests.support.api import stored_rows

READ = {"type": "CreateHabit", "title": "Read", "frequencyUnit": "Day"}


class Probe(Action):
    number: int = 0


@pytest.fixture
def handle_probe(http, services):
    """Registers the action Probe with the given handler."""

    def register(handler):
        registry = Registry([*services.registry, ActionSpec(Probe, handler)])
        http.app.state.services = replace(services, registry=registry)

    return register


def titles(api):
    return [habit["title"] for habit in api.items("/habits")]


def crash(context):
    raise RuntimeError("secret internals")


def refuse(context):
    raise InvalidError("REFUSED", "No.")


def break_a_constraint(context):
    context.journal.insert(habit_pauses, first_day=None)


@pytest.mark.parametrize(
    ("failure", "code"), [(crash, "INTERNAL_ERROR"), (refuse, "REFUSED"), (break_a_constraint, "INTERNAL_ERROR")]
)
def test_a_failed_action_leaves_no_trace_and_its_neighbours_are_kept(api, services, handle_probe, failure, code):
    def write_then_fail(context, _action):
        context.journal.insert(habit_pauses, first_day=context.today)
        failure(context)

    handle_probe(write_then_fail)
    results = api.run(READ, {"type": "Probe", "key": "k"}, READ | {"title": "Run"})
    assert [(result["status"], result["code"]) for result in results] == [
        ("Success", None),
        ("Failed", code),
        ("Success", None),
    ]
    assert "secret" not in str(results)
    rows = stored_rows(services, ignoring=())
    assert (titles(api), rows["habit_pauses"], len(rows["receipts"])) == (["Read", "Run"], [], 2)


def test_nothing_is_acknowledged_when_the_transaction_is_lost(api, handle_probe):
    def lose_the_connection(context, _action):
        context.connection.invalidate()
        raise RuntimeError("gone")

    handle_probe(lose_the_connection)
    response = api.post("/actions", {"actions": [READ, {"type": "Probe"}]})
    assert (response.status_code, response.json()["code"], titles(api)) == (500, "INTERNAL_ERROR", [])


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ({"type": "CreateHabbit"}, "UNKNOWN_ACTION"),
        ({"type": ["CreateHabit"]}, "UNKNOWN_ACTION"),
        ({"title": "Read"}, "FIELD_REQUIRED"),
        ("CreateHabit", "INVALID_VALUE"),
        (READ | {"key": ""}, "TOO_SHORT"),
        (READ | {"userId": "someone"}, "UNKNOWN_FIELD"),
    ],
)
def test_an_action_that_does_not_parse_fails_alone(api, action, code):
    assert [result["code"] for result in api.run(action, READ)] == [code, None]


def test_a_key_is_per_user_and_tied_to_its_action(api, stranger):
    [first] = api.run(READ | {"key": "k"})
    assert api.run({"key": "k", "frequency_unit": "Day", "title": "Read", "type": "CreateHabit"}) == [first]
    assert api.run(READ | {"key": "k", "title": "Run"})[0]["code"] == "KEY_REUSED"
    assert stranger.run(READ | {"key": "k"})[0]["entityId"] != first["entityId"]


def test_a_failure_is_not_remembered(api):
    log = {"type": "LogHabit", "title": "Read", "key": "k"}
    assert [result["status"] for result in api.run(log, READ, log)] == ["Failed", "Success", "Success"]


def test_racing_retries_write_once(api):
    with ThreadPoolExecutor(8) as pool:
        ids = set(pool.map(lambda _: api.run(READ | {"key": "k"})[0]["entityId"], range(8)))
    assert (len(ids), titles(api)) == (1, ["Read"])


def test_concurrent_increments_are_all_kept(api, services, handle_probe):
    def increment(context, _action):
        [habit] = context.rows(habits)
        context.journal.update(habits, habit["id"], position=habit["position"] + 1)
        return Outcome()

    api.run(READ)
    handle_probe(increment)
    with ThreadPoolExecutor(32) as pool:
        list(pool.map(lambda _: api.do("Probe"), range(100)))
    assert stored_rows(services)["habits"][0]["position"] == 101


def test_slow_work_runs_with_no_lock_held_and_again_for_new_inputs(api, services, handle_probe):
    calls = []

    def slow(inputs):
        # This write would wait for ever if the user's lock were held.
        with services.database.write() as connection:
            connection.execute(sa.update(users).values(is_admin=True))
        calls.append(inputs.number)
        return inputs.number * 10

    def handler(context, _action):
        return Outcome(detail={"answer": context.prepared(slow, Probe(number=len(context.rows(habits))))})

    handle_probe(handler)
    results = api.run({"type": "Probe"}, READ, {"type": "Probe"}, {"type": "Probe"})
    assert [result["detail"].get("answer") for result in results] == [0, None, 10, 10]
    assert (calls, titles(api)) == ([0, 1], ["Read"])


def test_undo_refuses_when_later_rows_depend_on_it_and_works_once_they_are_gone(api):
    created, logged = api.run(READ, {"type": "LogHabit", "title": "Read"})
    assert api.attempt("Undo", receiptId=created["receiptId"])["code"] == "UNDO_CONFLICT"
    api.do("Undo", receiptId=logged["receiptId"])
    api.do("Undo", receiptId=created["receiptId"])
    assert titles(api) == []


def test_undo_refuses_when_the_row_has_changed(api):
    api.run(READ)
    renamed = api.do("UpdateHabit", title="Read", newTitle="Books")
    api.do("UpdateHabit", title="Books", newTitle="Novels")
    assert api.attempt("Undo", receiptId=renamed["receiptId"])["code"] == "UNDO_CONFLICT"
    assert titles(api) == ["Novels"]


def test_undo_refuses_to_put_a_log_back_beside_its_replacement(api):
    log = {"type": "LogHabit", "title": "Read"}
    _, _, removed, _ = api.run(READ, log, log | {"type": "UnlogHabit"}, log)
    assert api.attempt("Undo", receiptId=removed["receiptId"])["code"] == "UNDO_CONFLICT"


def test_undo_works_once_until_it_is_itself_undone(api):
    receipt = api.run(READ)[0]["receiptId"]
    undone = api.do("Undo", receiptId=receipt)
    assert api.attempt("Undo", receiptId=receipt)["code"] == "ALREADY_UNDONE"
    api.do("Undo", receiptId=undone["receiptId"])
    assert titles(api) == ["Read"]
    api.do("Undo", receiptId=receipt)
    assert titles(api) == []


def test_undo_and_confirm_do_not_take_each_others_receipts(api):
    created, suggested = api.run(READ, {"type": "SuggestBreakdown", "title": "Sleep better"})
    assert api.attempt("Confirm", receiptId=created["receiptId"])["code"] == "NOT_A_SUGGESTION"
    assert api.attempt("Undo", receiptId=suggested["receiptId"])["code"] == "NOT_UNDOABLE"
    assert api.attempt("Confirm", receiptId=suggested["receiptId"], edits={"parentId": None})["code"] == "NOT_EDITABLE"
