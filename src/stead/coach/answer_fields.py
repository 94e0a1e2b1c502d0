"""What a user's answers are made of: ranges, lists of text, and a way to report several broken rules at once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    AliasGenerator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationError,
    ValidationInfo,
)
from pydantic.alias_generators import to_camel
from pydantic_core import core_schema

from stead.core.errors import shown
from stead.core.fields import Title
from stead.core.schema import Request, RuleError

T = TypeVar("T")

MAX_LIST_LENGTH = 50


class Answer(Request):
    """Comes in like any request, and goes out again, as part of the onboarding state, in snake_case."""

    model_config = ConfigDict(
        alias_generator=AliasGenerator(validation_alias=to_camel), json_schema_serialization_defaults_required=True
    )


@dataclass(frozen=True)
class Between:
    """A range whose error gives both ends, so that one failure is enough to learn the rule."""

    low: int
    high: int

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.with_info_after_validator_function(self._check, handler(source))

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return handler(schema) | {"minimum": self.low, "maximum": self.high}

    def _check(self, value: float, info: ValidationInfo) -> float:
        if not self.low <= value <= self.high:
            rule = f"must be between {self.low} and {self.high}"
            raise RuleError("OUT_OF_RANGE", f"{info.field_name} is {shown(value).removesuffix('.0')}, and {rule}.")
        return value


def distinct(texts: Iterable[str]) -> list[str]:
    """Without repeats in any letter case. The first spelling is kept."""
    firsts: dict[str, str] = {}
    for text in texts:
        firsts.setdefault(text.casefold(), text)
    return list(firsts.values())


def as_list(value: Any) -> Any:
    """Lets one piece of text stand for a list of it."""
    if isinstance(value, str):
        return [value] if value.strip() else []
    return value


def validated_with(broken_rules: Iterable[RuleError], validate: Callable[[Any], T], data: Any) -> T:
    """For a wrap validator. Pydantic would check rules between fields only once every field was right."""
    errors: list[Any] = [{"type": "value_error", "loc": (), "input": data, "ctx": {"error": e}} for e in broken_rules]
    if not errors:
        return validate(data)
    try:
        validate(data)
    except ValidationError as error:
        errors = [*error.errors(), *errors]
    raise ValidationError.from_exception_data("answer", errors)


Texts = Annotated[list[Title], Field(max_length=MAX_LIST_LENGTH), AfterValidator(distinct)]
