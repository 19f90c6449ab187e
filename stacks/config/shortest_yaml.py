"""Settings as YAML, without anything that a default already says."""

from typing import Any

import yaml
from pydantic import BaseModel

from stacks.config.fields import Section


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    # Only double quotes keep YAML's other line breaks as they are.
    odd_break = any(char in text for char in "\r\x85\u2028\u2029")
    style = '"' if odd_break else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _mapping(dumper: yaml.SafeDumper, data: dict[str, Any]) -> yaml.Node:
    one_line = (
        len(str(data)) < 90 and "\\n" not in str(data) and not any(isinstance(v, dict) for v in data.values())
    )
    return dumper.represent_mapping("tag:yaml.org,2002:map", data, flow_style=one_line and "kind" not in data)


def _sequence(dumper: yaml.SafeDumper, items: list[Any]) -> yaml.Node:
    one_line = not any(isinstance(item, dict) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=one_line)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(dict, _mapping)
_Dumper.add_representer(list, _sequence)


def shortest_yaml(settings: BaseModel) -> str:
    return yaml.dump(_written(settings), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def _written(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _written(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_written(item) for item in value]
    if not isinstance(value, Section):
        return value
    written = {}
    for name, info in type(value).model_fields.items():
        own = _written(getattr(value, name))
        if name in value.model_fields_set and (value.overrides_defaults or own != _written(info.default)):
            written[info.alias or name] = own
    return value.shortened(written)
