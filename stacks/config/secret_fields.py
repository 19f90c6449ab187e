"""Settings whose values must stay out of the file, and those that might smuggle one in."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from constructs_lib.bad_value import BadValueError
from stacks.config.fields import Section, matching

_LONGEST_URL = 1000
_RESERVED = "source|version|providers|count|for_each|lifecycle|depends_on|locals"
VARIABLE_NAME = rf"TF_VAR_(?!(?:{_RESERVED})$)[A-Za-z_][A-Za-z0-9_]{{0,99}}"
USE_ENVIRONMENT = "write {env: TF_VAR_name}, and export that variable"
NAME_FIX = "write one like TF_VAR_registry_password; Terraform reads no others"


class FromEnvironment(Section):
    env: Annotated[str, matching(VARIABLE_NAME, "a variable for Terraform", NAME_FIX)] = Field(
        description="The environment variable that holds it. Its name starts with `TF_VAR_`."
    )


def _never_written(value: Any) -> Any:
    if not isinstance(value, dict | FromEnvironment):
        raise BadValueError("a secret here would be copied into cdktf.out", USE_ENVIRONMENT)
    return value


def has_login(url: str) -> bool:
    return bool(re.search(r"://[^/]*(:.*)?@", url))


def is_plain_url(text: str) -> bool:
    shape = r"https?://([\w.-]+|\[[\w:]+\])(:[0-9]+)?(/[\w./~%+=@:-]*)?"
    return len(text) <= _LONGEST_URL and not has_login(text) and bool(re.fullmatch(shape, text, re.ASCII))


def _url(text: str) -> str:
    if has_login(text):
        raise BadValueError("a login in a URL would be copied into cdktf.out", "take it out")
    if not is_plain_url(text):
        raise BadValueError("this is not a plain URL", "write one like https://example.com/path")
    return text


SecretSetting = Annotated[FromEnvironment, BeforeValidator(_never_written)]
Url = Annotated[str, Field(max_length=_LONGEST_URL), AfterValidator(_url)]
