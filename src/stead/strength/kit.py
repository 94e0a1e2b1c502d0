"""Reading and changing what the user has to lift with."""

from pydantic.alias_generators import to_camel

from stead.core.actions import Context, Outcome
from stead.core.schema import camel_keys
from stead.core.scope import Scope
from stead.core.units import default_unit
from stead.strength.inputs import SetPlates
from stead.strength.loads import DEFAULT_KITS, Kit
from stead.strength.tables import gym_kits


def load_kit(scope: Scope) -> Kit:
    row = scope.first(gym_kits)
    return Kit(**row) if row else DEFAULT_KITS[default_unit(scope.user.units)]


def set_plates(context: Context, action: SetPlates) -> Outcome:
    kit = load_kit(context)
    if action.unit not in (None, kit.unit):
        kit = DEFAULT_KITS[action.unit]
    values = kit.model_dump(mode="json", exclude={"is_default"}) | action.model_dump(exclude_none=True)
    values["plates"] = sorted(values["plates"], key=lambda plate: -plate["weight"])
    values |= {name: sorted(set(values[name])) for name in ("dumbbells", "kettlebells")}
    old = context.first(gym_kits)
    row = context.journal.update(gym_kits, old["id"], **values) if old else context.journal.insert(gym_kits, **values)
    changed = list(action.model_dump(exclude_none=True, exclude={"unit"}))
    return Outcome(row["id"], "Weights", camel_keys(values) | {"changed": [to_camel(name) for name in changed]})
