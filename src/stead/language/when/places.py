"""Names of places and zones, from the time-zone database and each language's own list."""

import re
from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import get_args

from stead.core.zones import is_zone, zone_names
from stead.language.lexicon import Lang, load
from stead.language.when.grammar import Parts

_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath("zoneinfo", name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ").lower()


@cache
def _places() -> dict[str, str]:
    """Each name with its zone, or with several joined by commas."""
    by_country = defaultdict(list)
    for code, _, zone, *_ in _table("zone.tab"):
        by_country[code].append(zone)
    # Older names come first, so that a city's present zone replaces them.
    current = [zone for zones in by_country.values() for zone in zones]
    places = {_city(zone): zone for zone in [*sorted(zone_names()), *current] if zone.startswith(_REGIONS)}
    for code, country in _table("iso3166.tab"):
        if code in by_country and re.fullmatch(r"[\w &-]+", country):
            places[country.lower().replace("&", "and")] = ",".join(by_country[code][:4])
    for lang in get_args(Lang):
        for zones, names in load(lang, "zones")["places"].items():
            places |= dict.fromkeys(names.split("|"), zones)
    return {name: zones for name, zones in places.items() if name not in load("en", "zones")["not_places"]}


def place_rules() -> dict[str, list[str]]:
    return {
        "place": [f"{name} {{value={zones}}}" for name, zones in _places().items()],
        "zone_name": [f"{zone.replace('_', ' _ ')} {{value={zone}}}" for zone in sorted(zone_names()) if "/" in zone],
    }


def zones_of(parts: Parts) -> tuple[str, ...]:
    """The zones that a match names: several for a wide country, none for an unknown name."""
    if "offset_hours" not in parts:
        return tuple(parts["zone"].split(",")) if "zone" in parts else ()
    hours, minutes = parts["offset_sign"] * parts["offset_hours"], parts.get("offset_minutes", 0)
    # The Etc/GMT names count westwards.
    whole = f"Etc/GMT{-hours:+}" if hours else "UTC"
    zone = load("en", "zones")["part_hour_offsets"].get(f"{hours:+}:{minutes}") if minutes else whole
    return (zone,) if is_zone(zone) else ()
