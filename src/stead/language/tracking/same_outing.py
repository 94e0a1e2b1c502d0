"""Makes one activity of two clauses about one outing: "hiked 12 km, the hike took 4 hours"."""

from dataclasses import replace

from stead.language.clauses.clause import Clause
from stead.language.habits.naming import Readings
from stead.language.readings import Reading
from stead.language.scene import Scene

_NOT_MEASURES = {"sport", "date"}


def with_outing_extended(read: list[Readings], clause: Clause, scene: Scene) -> list[Readings]:
    """`read` has each clause's readings so far, and this clause's last."""
    later = next(filter(_is_outing, read[-1]), None)
    outings = [each for readings in read[:-1] for each in readings if _is_outing(each)]
    if not later or not outings or not scene.grammar.start("same_outing", scene.undated(clause.text)):
        return read
    earlier = outings[-1]
    measures = {name: value for name, value in later.args.items() if name not in _NOT_MEASURES}
    is_other_day = scene.sketch(clause.text).dated and later.args["date"] != earlier.args["date"]
    if is_other_day or earlier.args["sport"] != later.args["sport"]:
        return read
    if any(earlier.args.get(name, value) != value for name, value in measures.items()):
        return read
    whole = replace(earlier, text=f"{earlier.text}, {later.text}", args={**earlier.args, **measures})
    return [tuple(whole if each is earlier else each for each in readings) for readings in read[:-1]]


def _is_outing(reading: Reading) -> bool:
    return (reading.kind, reading.type) == ("action", "LogActivity")
