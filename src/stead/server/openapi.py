"""Adds the actions to the OpenAPI description. `/actions` parses each one alone, so FastAPI cannot see them."""

from typing import Any

from pydantic.json_schema import models_json_schema

from stead.core.actions import Registry


def with_actions(document: dict[str, Any], registry: Registry) -> dict[str, Any]:
    # The prefix keeps these apart from the schemas that FastAPI has made of the same models.
    _, generated = models_json_schema(
        [(spec.model, "validation") for spec in registry], ref_template="#/components/schemas/Action.{model}"
    )
    own = generated["$defs"]
    variants = [_as_batch_item(spec.name, own.pop(spec.name)) for spec in registry]
    schemas = document["components"]["schemas"]
    schemas |= {f"Action.{name}": schema for name, schema in own.items()} | {"Action": {"oneOf": variants}}
    schemas["ActionBatch"]["properties"]["actions"]["items"] = {"$ref": "#/components/schemas/Action"}
    return document


def _as_batch_item(name: str, schema: dict[str, Any]) -> dict[str, Any]:
    envelope = {"type": {"type": "string", "const": name}, "key": {"type": "string", "maxLength": 200}}
    return schema | {"properties": schema["properties"] | envelope, "required": ["type", *schema.get("required", ())]}
