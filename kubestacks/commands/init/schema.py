"""A JSON Schema for each kind of cluster file, so that editors complete and check it.

The loader reads every scalar as text and then converts it, while an editor types scalars as YAML 1.2 does.
So each type is widened to what the editor sees in a file that the loader accepts.
"""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from stacks.kinds import kind_named

_NULL = {"type": "null"}
_SWITCHES = ("true", "false", "yes", "no", "on", "off", "y", "n", "t", "f")
# JSON Schema's patterns have no flag for ignoring case.
_SWITCH = "|".join("".join(f"[{letter}{letter.upper()}]" for letter in word) for word in _SWITCHES)


def json_schema(kind: str) -> dict[str, Any]:
    schema = kind_named(kind).settings.model_json_schema(
        ref_template="#/definitions/{model}", schema_generator=_AsEditorsRead
    )
    definitions = schema.pop("$defs")
    demands = _demands(schema, definitions)
    for section in (schema, *definitions.values()):
        _loosen(section)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **schema,
        "if": {"required": ["base"]},
        "else": demands,
        "definitions": definitions,
    }


def _loosen(section: JsonSchemaValue) -> None:
    """A base may give any required key, and null may remove any other that it gives."""
    required = section.pop("required", ())
    for key, setting in section["properties"].items():
        if key not in required and not _takes_null(setting):
            setting["anyOf"].append(_NULL)
        for choice in setting.get("anyOf", [setting]):
            if (entry := choice.get("additionalProperties")) and not _takes_null(entry):
                choice["additionalProperties"] = {"anyOf": [entry, _NULL]}


def _demands(schema: JsonSchemaValue, definitions: JsonSchemaValue) -> JsonSchemaValue:
    """What `_loosen` gives up, which still holds for a file without a base."""

    def of_value(inner: JsonSchemaValue, *, is_loosened: bool) -> JsonSchemaValue:
        return _demands(inner, definitions) | (
            {"not": _NULL} if is_loosened and not _takes_null(inner) else {}
        )

    if "$ref" in schema:
        return _demands(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    required, entry = schema.get("required", []), schema.get("additionalProperties")
    settings = schema.get("properties", {})
    inner = {key: of_value(setting, is_loosened=key not in required) for key, setting in settings.items()}
    found = {
        "required": required,
        "properties": {key: demands for key, demands in inner.items() if demands},
        "additionalProperties": entry and of_value(entry, is_loosened=True),
        "items": "items" in schema and _demands(schema["items"], definitions),
    }
    # Each of these words binds one type alone, so the choices' demands can stand side by side.
    for choice in schema.get("anyOf", ()):
        found |= _demands(choice, definitions)
    return {word: demand for word, demand in found.items() if demand}


def _takes_null(schema: JsonSchemaValue) -> bool:
    return _NULL in schema.get("anyOf", ())


class _AsEditorsRead(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        return super().int_schema(schema) | {"type": ["integer", "string"], "pattern": r"^\+?[0-9][0-9_]*$"}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        spelt_otherwise = {"type": ["string", "integer"], "minimum": 0, "maximum": 1}
        return {"anyOf": [{"type": "boolean"}, spelt_otherwise | {"pattern": f"^({_SWITCH}|0|1)$"}]}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        values = schema["expected"]
        return {"enum": [*values, *(str(value) for value in values if not isinstance(value, str))]}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        """Keys are left to the loader, since JSON has only text for them."""
        return {"type": "object", "additionalProperties": self.generate_inner(schema["values_schema"])}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        result = super().function_before_schema(schema)
        if schema["schema"]["type"] == "list":  # `OneOrMany`
            return self.get_flattened_anyof([result, result["items"]])
        if schema["schema"]["type"] == "str":  # `MaybeEmpty`
            return self.get_flattened_anyof([result, _NULL])
        return result

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """A blank value leaves a key unset."""
        result = self.get_flattened_anyof([self.generate_inner(schema["schema"]), _NULL])
        default = schema.get("default")
        return result if default is None or isinstance(default, BaseModel) else result | {"default": default}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        result = super().model_schema(schema)
        for key in getattr(schema["cls"], "never_blank", ()):
            result["properties"][key]["anyOf"].remove(_NULL)
        return result

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False
