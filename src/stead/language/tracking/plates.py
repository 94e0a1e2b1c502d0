"""Reads which weights the user has: "my dumbbells are 10, 15 and 20 kg", "my bar weighs 15 kg"."""

from typing import Any

from stead.language.clauses.clause import Clause
from stead.language.habits.naming import Readings
from stead.language.scene import Scene
from stead.language.tracking.figures import figured, tidy

_PAIRS = 2
"""Of each plate. The reply lists them, so that another count can be put right."""


def read_plates(clause: Clause, scene: Scene) -> Readings:
    kit, said = _kit(clause.text, scene), figured(clause.text)
    weights = [tidy(figure.value, 3) for figure in said.figures]
    if not kit or clause.mood != "plain" or not weights or len(said.having("", "kg", "lb")) < len(weights):
        return ()
    fields: dict[str, Any] = {"unit": units[0].unit} if (units := said.having("kg", "lb")) else {}
    if kit == "plates":
        fields["plates"] = [{"weight": weight, "pairs": _PAIRS} for weight in dict.fromkeys(weights)]
    elif kit in ("dumbbells", "kettlebells"):
        fields[kit] = sorted(set(weights))
    elif len(weights) == 1:
        fields["bar" if kit == "bar" else "machineStep"] = weights[0]
    else:
        return ()
    return (clause.action("SetPlates", fields),)


def continues_plates(left: str, right: str, scene: Scene) -> bool:
    return figured(right).outline == "#" and bool(_kit(left, scene))


def _kit(text: str, scene: Scene) -> str | None:
    match = scene.grammar.full("own_weights", figured(text).outline)
    kits = ("plates", "dumbbells", "kettlebells", "bar", "machine") if match else ()
    return next((kit for kit in kits if scene.grammar.find(f"kit_{kit}", text)), None)
