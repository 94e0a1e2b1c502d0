"""Query parameters that several features' routes share."""

from typing import Self

from pydantic import (
    AliasChoices,
    AliasGenerator,
    BaseModel,
    ConfigDict,
    Field,
    model_validator,
)
from pydantic.alias_generators import to_camel

from stead.core.fields import Day
from stead.core.schema import RuleError

MAX_RANGE_DAYS = 400


class Params(BaseModel):
    """Names in snake_case or camelCase. Others, such as `limit` and `timezone`, are read elsewhere."""

    model_config = ConfigDict(
        alias_generator=AliasGenerator(validation_alias=lambda name: AliasChoices(name, to_camel(name))), frozen=True
    )


def range_too_long(days: int, field: str | None = None) -> RuleError:
    message = f"The range covers {days:,} days, and may cover at most {MAX_RANGE_DAYS}."
    return RuleError("RANGE_TOO_LONG", message, field)


class DateRange(Params):
    """Both ends are included."""

    first: Day = Field(validation_alias="from")
    last: Day = Field(validation_alias="to")

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        days = (self.last - self.first).days + 1
        if days < 1:
            raise RuleError("INVALID_TIME_RANGE", f"to {self.last} is before from {self.first}.", "to")
        if days > MAX_RANGE_DAYS:
            raise range_too_long(days, "to")
        return self
