"""Turns a lifter's figures into sets: "3x8 at 60", "100x5, 105x5", "60 kg for 10, 9 and 7", "五组，每组五个"."""

import re
from dataclasses import dataclass, replace
from itertools import groupby

from stead.language.grammar import Grammar
from stead.language.tracking.figures import KILOGRAMS, MINUTES, STOPWATCH, Figure, Figured, tidy

_MOST_SETS = 12
"""A larger first figure of "20x10" is a load."""
_MOST_LOADED_REPS = 30
"""A larger second figure of "5x100" is a load."""
_HIGHEST_RPE = 10
_ROLES = (
    dict.fromkeys(KILOGRAMS, "weight")
    | dict.fromkeys((*MINUTES, STOPWATCH), "seconds")
    | {"sets": "sets", "reps": "reps", "rpe": "rpe", "rir": "rpe", "last": "last"}
)
_TIMES = re.compile(r"\s*x\s*")


@dataclass(frozen=True)
class Scheme:
    """Sets that are alike. Whatever was not said is None."""

    sets: float | None = None
    reps: float | None = None
    seconds: float | None = None
    weight: float | None = None
    unit: str | None = None
    rpe: float | None = None


@dataclass
class _Part:
    figure: Figure
    role: str | None
    segment: int
    """Commas and "then" divide segments."""
    is_chained: bool
    """An "x" ties it to the figure before."""


def schemes_in(said: Figured, grammar: Grammar, *, is_unloaded: bool) -> list[Scheme] | None:
    """None if a figure has no place in a set. `is_unloaded`: the exercise is usually done for many reps or no load."""
    if any(figure.unit and figure.unit not in _ROLES for figure in said.figures):
        return None
    parts = _parts(said, grammar)
    chains = _chains(parts)
    leads_with_loads = not is_unloaded and any(len(each) == 2 and _is_load(each[0], _MOST_SETS) for each in chains)
    for chain in chains:
        if len(chain) > 1:
            _cast_chain(chain, parts, is_unloaded=is_unloaded, leads_with_loads=leads_with_loads)
    for index in range(len(parts)):
        parts[index].role = parts[index].role or _role_alone(index, parts, is_unloaded=is_unloaded)
    return _filled(_groups([part for part in parts if part.role != "last"]), parts)


def _parts(said: Figured, grammar: Grammar) -> list[_Part]:
    parts: list[_Part] = []
    segment = 0
    for figure in said.figures:
        before = said.before(figure)
        is_chained = bool(parts and _TIMES.fullmatch(before))
        segment += bool(parts and grammar.find("set_gap", before))
        role = _ROLES.get(figure.unit)
        if not role and not is_chained and not _TIMES.fullmatch(said.after(figure)):
            if grammar.find("before_load", before):
                has_load = any(part.role == "weight" or part.figure.value > _MOST_LOADED_REPS for part in parts)
                is_effort = has_load and "@" in before and figure.value <= _HIGHEST_RPE
                role = "rpe" if is_effort else "weight"
            elif grammar.find("before_reps", before) or grammar.start("after_reps", said.after(figure)):
                role = "reps"
        parts.append(_Part(figure, role, segment, is_chained))
    return parts


def _chains(parts: list[_Part]) -> list[list[_Part]]:
    chains: list[list[_Part]] = []
    for part in parts:
        if part.is_chained:
            chains[-1].append(part)
        else:
            chains.append([part])
    return chains


def _is_load(part: _Part, most: int) -> bool:
    return not part.role and (part.figure.value > most or part.figure.value % 1 != 0)


def _cast_chain(chain: list[_Part], parts: list[_Part], *, is_unloaded: bool, leads_with_loads: bool) -> None:
    beside = [part for part in parts if part.segment == chain[0].segment and part not in chain]
    roles = {part.role for part in chain}
    has_load = any(part.role == "weight" for part in beside)
    if "weight" not in roles and (open_parts := [part for part in chain if not part.role]):
        if len(chain) > 2:
            max(open_parts, key=lambda part: part.figure.value).role = "weight"
        elif not has_load and not is_unloaded and "seconds" not in roles:
            if _is_load(chain[0], _MOST_SETS) or (leads_with_loads and _is_like_a_load(chain[0])):
                chain[0].role = "weight" if "sets" not in roles or _is_load(chain[0], _MOST_LOADED_REPS) else "reps"
            elif _is_load(chain[1], _MOST_LOADED_REPS):
                chain[1].role = "weight"
    open_parts = [part for part in chain if not part.role]
    if len(open_parts) == 2:
        first, second = open_parts
        # Reps come first after a load (100x5x3), and where there could hardly be that many sets (20x3).
        is_reversed = first.figure.value > second.figure.value and (
            chain[0].role == "weight" or first.figure.value > _MOST_SETS - 1
        )
        first.role, second.role = ("reps", "sets") if is_reversed else ("sets", "reps")
    elif open_parts:
        has_reps = {"reps", "seconds"} & {part.role for part in chain} or any(
            part.role == "reps" for part in beside if part.figure.start > chain[0].figure.start
        )
        open_parts[0].role = "sets" if has_reps else "reps"


def _is_like_a_load(part: _Part) -> bool:
    """Among loads, the 10 of "10x12, 14x8" is one too, while the 3 of "100x5, 3x8" is not."""
    return not part.role and part.figure.value > _MOST_SETS / 2


def _role_alone(index: int, parts: list[_Part], *, is_unloaded: bool) -> str:
    """For a figure that neither a unit nor a word explains."""
    part, roles = parts[index], {each.role for each in parts}
    beside = {each.role for each in parts if each.segment == part.segment}
    is_heavy = _is_load(part, _MOST_LOADED_REPS) and not is_unloaded
    follows_its_like = index > 0 and parts[index - 1].role == "reps" and not parts[index - 1].figure.unit
    if "reps" in beside and "weight" not in beside and ("sets" in beside or not follows_its_like):
        return "weight"
    if "weight" in beside or "sets" in beside or ("weight" not in roles and is_heavy):
        return "weight" if is_heavy else "reps"
    listed = next((each for each in parts[index + 1 :] if each.role), None)
    if listed and listed.figure.unit and listed.role in ("reps", "weight") and is_heavy == (listed.role == "weight"):
        return listed.role
    if index > 0 and parts[index - 1].role in ("reps", "weight", "seconds"):
        return "weight" if is_heavy else str(parts[index - 1].role)
    return "weight" if is_heavy else "reps"


def _groups(parts: list[_Part]) -> list[dict[str, Figure]]:
    """A role that is already taken starts the next group."""
    listed = [part for part in parts if part.role in ("reps", "weight")]
    runs = [list(run) for _, run in groupby(listed, lambda part: part.role)]
    if len(runs) == 2 and len(runs[0]) == len(runs[1]) > 1:
        return [{str(part.role): part.figure for part in pair} for pair in zip(*runs, strict=True)]
    groups: list[dict[str, Figure]] = [{}]
    for _, each in groupby(parts, lambda part: part.segment):
        segment = list(each)
        if {"reps", "seconds"} & groups[-1].keys() and any(part.role in groups[-1] for part in segment):
            groups.append({})
        for chain in _chains([*segment]) if not segment[0].is_chained else [segment]:
            if any(part.role in groups[-1] for part in chain):
                groups.append({})
            groups[-1] |= {str(part.role): part.figure for part in chain}
    return groups


def _filled(groups: list[dict[str, Figure]], parts: list[_Part]) -> list[Scheme]:
    """A load or a count of reps holds until the next is given, and one at the end covers those before it."""
    count = groups[0].get("sets")
    if count and count.unit and count.value == len(groups) > 1 and not any("sets" in each for each in groups[1:]):
        del groups[0]["sets"]  # "3 sets: 10, 8, 6" only counts them.
    unit = next((part.figure.unit for part in parts if part.role == "weight" and part.figure.unit), None)
    schemes = []
    for index, group in enumerate(groups):
        nearest = [*groups[index::-1], *groups[index + 1 :]]
        load = next((each["weight"] for each in nearest if "weight" in each), None)
        work = next((each for each in nearest if "reps" in each or "seconds" in each), {})
        schemes.append(_scheme(group, work, load, unit))
    last = next((part.figure.value for part in parts if part.role == "last"), None)
    if last is not None and (final := schemes[-1]).sets and final.sets > 1:
        schemes[-1:] = [replace(final, sets=final.sets - 1), replace(final, sets=1, reps=last)]
    return schemes


def _scheme(group: dict[str, Figure], work: dict[str, Figure], load: Figure | None, unit: str | None) -> Scheme:
    effort, held = group.get("rpe"), work.get("seconds")
    weight, unit = (load.value, load.unit or unit) if load else (None, None)
    if weight and unit and unit not in ("kg", "lb"):
        weight, unit = weight * KILOGRAMS[unit], "kg"
    return Scheme(
        sets=group["sets"].value if "sets" in group else None,
        reps=work["reps"].value if "reps" in work else None,
        seconds=tidy(held.value * MINUTES.get(held.unit, 1) * 60, 0) if held and "reps" not in work else None,
        weight=weight,
        unit=unit,
        rpe=(_HIGHEST_RPE - effort.value if effort.unit == "rir" else effort.value) if effort else None,
    )
