"""One language's sentences, dates and lists, as seen from the user's day and zone."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from stead.core.fields import WEEKDAYS
from stead.language.lexicon import Lang, load


@dataclass(frozen=True)
class Words:
    lang: Lang
    today: date
    zone: str

    def __call__(self, path: str, /, **values: Any) -> str:
        """The sentence at `section.name`. Where it has several forms, the value `n` picks one."""
        template = self.entry(path)
        if isinstance(template, dict):
            template = template.get(str(values["n"]), template["other"])
        return str(template).format(**{name: _figure(value) for name, value in values.items()})

    def entry(self, path: str) -> Any:
        """What the file holds at `section.name`, or None."""
        section, _, name = path.partition(".")
        return load(self.lang, "replies")[section].get(name)

    def joined(self, items: Iterable[str]) -> str:
        *most, last = list(items) or [self("common.nothing")]
        return self("common.and", most=self("common.comma").join(most), last=last) if most else last

    def weekday(self, name: str) -> str:
        return str(self.entry("dates.weekdays")[WEEKDAYS.index(name)])

    def full_date(self, day: date) -> str:
        """`Tue 17 Mar`, with the year when it is not this one."""
        return self(
            "dates.this_year" if day.year == self.today.year else "dates.other_year",
            weekday=self.entry("dates.short_weekdays")[day.weekday()],
            day=day.day,
            month=self.entry("dates.months")[day.month - 1],
            year=str(day.year),
        )

    def day(self, day: date | str) -> str:
        """`today`, `yesterday`, `tomorrow`, or the date."""
        day = date.fromisoformat(day) if isinstance(day, str) else day
        name = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((day - self.today).days)
        return self(f"dates.{name}") if name else self.full_date(day)

    def zone_name(self, zone: str) -> str:
        city = zone.rpartition("/")[2].replace("_", " ")
        # The names under Etc/ have the opposite sign to the offset that people mean.
        if zone.startswith("Etc/GMT") and city[3:4] in ("+", "-"):
            return f"UTC{'+' if city[3] == '-' else '-'}{city[4:]}"
        return city if city.isupper() else self("dates.zone", city=self.entry(f"cities.{city}") or city)


Worder = Callable[[Words, str, Mapping[str, Any]], str]
"""Words a result from its entity's name and its detail."""


def _figure(value: Any) -> Any:
    """`2,800` and `62.5`, never `2800.0`."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{value:,.2f}".rstrip("0").rstrip(".")
    return value
