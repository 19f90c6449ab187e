"""An HTTP proxy that is the nodes' way out."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator

from stacks.config.fields import OneOrMany, Section, matching, setting
from stacks.config.secret_fields import USE_ENVIRONMENT, FromEnvironment, from_environment, plain_url


def _url(value: Any) -> Any:
    fix = f"write one like http://proxy.example.com:3128; for a login, {USE_ENVIRONMENT}"
    return from_environment(value) or plain_url(str(value), fix)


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
