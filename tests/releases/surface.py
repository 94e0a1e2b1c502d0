"""What a release offers to programs, and the ways in which a later one could break them."""

from collections.abc import Iterator

import typer

from stead.cli.main import app as commands
from stead.core.settings import Settings

_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_PROSE = {"description", "title", "summary", "examples", "tags", "operationId"}


def describe(http, token):
    listing = http.post(
        "/mcp",
        json={"jsonrpc": "2.0", "id": 1, "method": "tools/list"},
        headers={"Authorization": f"Bearer {token}", "Accept": "application/json, text/event-stream"},
    )
    return {
        "openapi": _without_prose(http.get("/openapi.json").json()),
        "names": sorted(
            [
                *_commands(typer.main.get_command(commands), "stead"),
                *(f"STEAD_{name.upper()}" for name in Settings.model_fields),
                *(
                    f"mcp {tool['name']} {argument}".strip()
                    for tool in listing.json()["result"]["tools"]
                    for argument in ("", *tool["inputSchema"].get("properties", ()))
                ),
            ]
        ),
    }


def _commands(command, name):
    yield name
    yield from (f"{name} {flag}" for parameter in command.params for flag in parameter.opts)
    for word, below in getattr(command, "commands", {}).items():
        yield from _commands(below, f"{name} {word}")


def _without_prose(value, are_names=False):
    if isinstance(value, list):
        return [_without_prose(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {
        key: _without_prose(each, not are_names and key == "properties")
        for key, each in value.items()
        if are_names or key not in _PROSE or (key == "description" and "content" in value)
    }


def breaks(old, new):
    lost = [f"{name} is gone" for name in old["names"] if name not in new["names"]]
    return lost + list(_Comparison(old["openapi"], new["openapi"]).operations())


class _Comparison:
    def __init__(self, old, new):
        self._old, self._new, self._entered = old, new, []

    def operations(self) -> Iterator[str]:
        for path, item in self._old["paths"].items():
            for method, old in item.items():
                where = f"{method.upper()} {path}"
                if (new := self._new["paths"].get(path, {}).get(method)) is None:
                    yield f"{where} is gone"
                    continue
                yield from self._schema(_parameters(old), _parameters(new), where, is_input=True)
                yield from self._content(old.get("requestBody", {}), new.get("requestBody", {}), where, is_input=True)
                for status, answer in old["responses"].items():
                    if status not in new["responses"]:
                        yield f"{where} no longer answers {status}"
                    else:
                        yield from self._content(answer, new["responses"][status], f"{where} {status}", is_input=False)

    def _content(self, old, new, where, is_input):
        if new.get("required") and not old.get("required"):
            yield f"{where} now needs a body"
        for media_type, body in old.get("content", {}).items():
            if media_type not in new.get("content", {}):
                yield f"{where} has lost {media_type}"
            else:
                yield from self._schema(
                    body.get("schema", {}), new["content"][media_type].get("schema", {}), where, is_input
                )

    def _schema(self, old, new, where, is_input):
        """An input has to accept all that it did. An output has to keep each field and type, and may gain values."""
        pair = old.get("$ref"), new.get("$ref")
        if all(pair) and pair in self._entered:
            return []
        self._entered.append(pair)
        olds, news, found = _variants(old, self._old), _variants(new, self._new), []
        for each in olds if is_input else news:
            rivals = [other for other in (news if is_input else olds) if _kind(other) == _kind(each) or not other]
            attempts = [
                list(self._variant(*((each, other) if is_input else (other, each)), where, is_input))
                for other in rivals
            ]
            found += min(attempts, key=len, default=[f"{where} has changed its type, as to {_kind(each)}"])
        self._entered.pop()
        return found

    def _variant(self, old, new, where, is_input):
        for name, field in old.get("properties", {}).items():
            if name not in new.get("properties", {}):
                yield f"{where}.{name} is gone"
            else:
                yield from self._schema(field, new["properties"][name], f"{where}.{name}", is_input)
        for part in ("items", "additionalProperties"):
            if isinstance(old.get(part), dict) and isinstance(new.get(part), dict):
                yield from self._schema(old[part], new[part], f"{where}[]", is_input)
        was, now = set(old.get("required", ())), set(new.get("required", ()))
        yield from (f"{where}.{name} has changed in being required" for name in (now - was if is_input else was - now))
        if is_input:
            yield from _tightenings(old, new, where)


def _tightenings(old, new, where):
    if "enum" in new and not set(old.get("enum", [object()])) <= set(new["enum"]):
        yield f"{where} takes fewer values"
    for bound in (*_UPPER, *_LOWER):
        sign = 1 if bound in _UPPER else -1
        if bound in new and (bound not in old or sign * new[bound] < sign * old[bound]):
            yield f"{where} has a tighter {bound}"
    if "default" in old and old["default"] != new.get("default"):
        yield f"{where} has another default"


def _parameters(operation):
    listed = [each for each in operation.get("parameters", ()) if each["in"] != "path"]
    required = [each["name"] for each in listed if each.get("required")]
    return {"type": "object", "properties": {each["name"]: each["schema"] for each in listed}, "required": required}


def _variants(schema, document):
    if "$ref" in schema:
        return _variants(document["components"]["schemas"][schema["$ref"].rpartition("/")[2]], document)
    rest = {key: value for key, value in schema.items() if key not in ("anyOf", "oneOf")}
    options = schema.get("anyOf") or schema.get("oneOf")
    return [rest | each for option in options for each in _variants(option, document)] if options else [schema]


def _kind(schema):
    """An action is told from the others by its `type`."""
    return schema.get("properties", {}).get("type", {}).get("const") or schema.get("type")
