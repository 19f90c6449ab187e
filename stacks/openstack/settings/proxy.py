"""An HTTP proxy that is the nodes' way out."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator

from constructs_lib.bad_value import BadValueError
from stacks.config.fields import OneOrMany, Section, matching, setting
from stacks.config.secret_fields import (
    NAME_FIX,
    USE_ENVIRONMENT,
    VARIABLE_NAME,
    FromEnvironment,
    has_login,
    is_plain_url,
)


def _url(value: Any) -> Any:
    fix = f"write one like http://proxy.example.com:3128; for a login, {USE_ENVIRONMENT}"
    if isinstance(value, dict) and value.keys() == {"env"}:
        if not re.fullmatch(VARIABLE_NAME, str(value["env"])):
            raise BadValueError("`env` names no variable for Terraform", NAME_FIX)
        return FromEnvironment(env=value["env"])
    if has_login(text := str(value)):
        raise BadValueError("a login here would be copied into cdktf.out", fix)
    if not is_plain_url(text):
        raise BadValueError("this is not a plain URL", fix)
    return text


class ProxySettings(Section):
    url: Annotated[Any, PlainValidator(_url, json_schema_input_type=str | FromEnvironment)] = Field(
        description="The proxy for HTTP and HTTPS. One with a login is `{env: TF_VAR_name}`."
    )
    no_proxy: OneOrMany[
        Annotated[
            str,
            matching(r"[A-Za-z0-9.*][A-Za-z0-9.:/*_-]*", "a host, domain or range", "list each by itself"),
        ]
    ] = setting("What is reached without it, beside the cluster itself.", [])


OptionalProxy = Annotated[
    ProxySettings | None,
    BeforeValidator(
        lambda value: {"url": value} if isinstance(value, str) else value,
        json_schema_input_type=ProxySettings | str | None,
    ),
]
