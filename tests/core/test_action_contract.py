"""What holds for every registered action. Each feature's tests supply its examples, in `examples.py`."""

import pytest

from stead.server.features import build_registry
from tests.support.actions import EXAMPLES
from tests.support.api import stored_rows

SPECS = {spec.name: spec for spec in build_registry()}
TAKING_IDS = [name for name, spec in SPECS.items() if any(field.endswith("_id") for field in spec.model.model_fields)]


def example(api, name):
    """Sets the scene as `api`'s user, and returns an action that will change something."""
    return {"type": name, **EXAMPLES[name](api)}


@pytest.mark.parametrize("name", SPECS)
def test_undo_restores_the_data_and_undoing_that_redoes_it(api, services, name):
    action = example(api, name)
    before = stored_rows(services)
    [result] = api.run(action)
    if result["status"] == "Suggestion":
        assert stored_rows(services) == before
        result = api.do("Confirm", receiptId=result["receiptId"])
    assert result["status"] == "Success", result
    after = stored_rows(services)
    assert after != before

    undone = api.do("Undo", receiptId=result["receiptId"])
    assert stored_rows(services) == before
    api.do("Undo", receiptId=undone["receiptId"])
    assert stored_rows(services) == after


@pytest.mark.usually_only_on("sqlite")
@pytest.mark.parametrize("name", SPECS)
def test_a_replay_changes_nothing(api, services, name):
    action = example(api, name) | {"key": "once"}
    [first] = api.run(action)
    assert first["status"] != "Failed", first
    stored = stored_rows(services, ignoring={"users"})
    assert api.run(action) == [first]
    assert stored_rows(services, ignoring={"users"}) == stored


@pytest.mark.parametrize("name", TAKING_IDS)
def test_another_users_id_is_not_found(api, stranger, services, name):
    action = example(api, name)
    before = stored_rows(services)
    [result] = stranger.run(action)
    assert (result["status"], result["code"]) == ("Failed", "NOT_FOUND")
    assert stored_rows(services) == before
