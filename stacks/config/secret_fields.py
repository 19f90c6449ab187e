"""Settings whose values must stay out of the file, and those that might smuggle one in."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from constructs_lib.bad_value import BadValueError
from stacks.config.fields import Section, matching

_LONGEST_URL = 1000
_URL = r"https?://([\w.-]+|\[[\w:]+\])(:[0-9]+)?(/[\w./~%+=@:-]*)?"
_RESERVED = "source|version|providers|count|for_each|lifecycle|depends_on|locals"
_VARIABLE_NAME = rf"TF_VAR_(?!(?:{_RESERVED})$)[A-Za-z_][A-Za-z0-9_]{{0,99}}"
USE_ENVIRONMENT = "write {env: TF_VAR_name}, and export that variable"
_NAME_FIX = "write one like TF_VAR_registry_password; Terraform reads no others"


class FromEnvironment(Section):
    env: Annotated[str, matching(_VARIABLE_NAME, "a variable for Terraform", _NAME_FIX)] = Field(
        description="The environment variable that holds it. Its name starts with `TF_VAR_`."
    )


def from_environment(value: Any) -> FromEnvironment | None:
    """For a setting that takes other values too. None unless this one is `{env: …}`."""
    if not (isinstance(value, dict) and value.keys() == {"env"}):
        return None
    if not re.fullmatch(_VARIABLE_NAME, str(value["env"])):
        raise BadValueError("`env` names no variable for Terraform", _NAME_FIX)
    return FromEnvironment(env=value["env"])


def _never_written(value: Any) -> Any:
    if not isinstance(value, dict | FromEnvironment):
        raise BadValueError("a secret here would be copied into cdktf.out", USE_ENVIRONMENT)
    return value


def has_login(url: str) -> bool:
    return bool(re.search(r"://[^/]*(:.*)?@", url))


def plain_url(text: str, fix: str) -> str:
    if has_login(text):
        raise BadValueError("a login here would be copied into cdktf.out", fix)
    if len(text) > _LONGEST_URL or not re.fullmatch(_URL, text, re.ASCII):
        raise BadValueError("this is not a plain URL", fix)
    return text


def _url(text: str) -> str:
    return plain_url(text, "write one like https://example.com/path")


SecretSetting = Annotated[FromEnvironment, BeforeValidator(_never_written)]
Url = Annotated[str, Field(max_length=_LONGEST_URL), AfterValidator(_url)]
