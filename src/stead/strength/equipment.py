"""The equipment that exercises need, and the everyday ways of naming it."""

import re
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from stead.core.errors import shown
from stead.core.schema import RuleError

Equipment = Literal["dumbbells", "barbell", "bench", "rack", "pull_up_bar", "bands", "kettlebell", "cable", "machine"]
EQUIPMENT: tuple[Equipment, ...] = get_args(Equipment)

# Matched against the whole name, in lower case, with its spaces, punctuation and plural taken off.
_SPELLINGS: dict[str, tuple[Equipment, ...]] = {
    "(adjustable)?(dumb?bell?|db)|(hand|free)weight": ("dumbbells",),
    "(olympic)?barbell?((and|with)plate)?|olympicbar": ("barbell",),
    "(adjustable|flat|incline|weights?|workout)?bench(e)?": ("bench",),
    "(squat|power|half)?rack|powercage|squatstand": ("rack",),
    "(doorway|door)?(pull|chin)ups?bar|chinbar": ("pull_up_bar",),
    "(resistance|exercise|elastic|loop|mini|thera)?band|resistancetube": ("bands",),
    "kettle(bell?|ball)|kb": ("kettlebell",),
    "cable(machine|station|tower)?|functionaltrainer": ("cable",),
    "(weights?|gym|resistance)?machine|multigym": ("machine",),
    "(full|home)?gym|all|everything": EQUIPMENT,
    "no(ne|thing|equipment)?|bodyweight(only)?|(yoga|exercise)?mat|chair|towel|backpack": (),
}


def read_equipment(name: str) -> tuple[Equipment, ...] | None:
    """What a name stands for: nothing for "none" or a household item, and None if it is not known."""
    bare = re.sub(r"^(an?|some) (pair of |set of )?|[\W_]+", "", name.strip().lower()).removesuffix("s")
    return next((items for spelling, items in _SPELLINGS.items() if re.fullmatch(spelling, bare)), None)


def _standard_names(value: Any) -> Any:
    if not isinstance(value, list | tuple):
        return [] if value is None else value
    found: list[Equipment] = []
    for name in value:
        items = read_equipment(name) if isinstance(name, str) else None
        if items is None:
            rule = f"Use {', '.join(EQUIPMENT)} or none."
            raise RuleError("UNKNOWN_EQUIPMENT", f"{shown(name)} is not equipment that plans can use. {rule}")
        found += items
    return list(dict.fromkeys(found))


EquipmentList = Annotated[list[Equipment], BeforeValidator(_standard_names), Field(examples=[["dumbbells", "bench"]])]
"""Equipment in everyday spellings, turned into the standard names without repeats."""
