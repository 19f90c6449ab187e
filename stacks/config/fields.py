"""The base of all settings, and the value types that they share."""

import ipaddress
import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from constructs_lib.bad_value import BadValueError
from constructs_lib.traffic import Cidr
from stacks.config.limits import MAX_NODES
from stacks.config.problems import quoted

_T = TypeVar("_T")
_TRUE, _FALSE = {"true", "yes", "on"}, {"false", "no", "off"}


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)

    overrides_defaults: ClassVar[bool] = False
    """True where even a default value is a choice, because it overrides another section's."""

    never_blank: ClassVar[tuple[str, ...]] = ()
    """Keys whose default would be a bad guess at what a blank value was meant to be."""

    unsaid: ClassVar[Mapping[str, str]] = {}
    """By key, words that are true of it and that its name leaves out, such as "id". They inform advice."""

    indivisible: ClassVar[bool] = False
    """True for a list's item that replaces a base's whole, even where it is written without the list."""

    paths: ClassVar[tuple[str, ...]] = ()
    """Keys that name a file or folder, starting from the file that writes them."""

    texts: ClassVar[tuple[str, ...]] = ()
    """Those of them whose file is read along with the cluster file."""

    @classmethod
    def names_a_file(cls, key: str, text: str) -> bool:
        return key in cls.paths

    def shortened(self, written: dict[str, Any]) -> Any:
        """The shortest way to write this section, given its keys without the defaults."""
        return written

    @model_validator(mode="before")
    @classmethod
    def _null_means_unset(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = {field.alias or name for name, field in cls.model_fields.items()} - set(cls.never_blank)
        data = data | {key: "" for key in cls.never_blank if data.get(key, "") is None}
        return {key: value for key, value in data.items() if value is not None or key not in known}


def setting(text: str, default: Any = None, **options: Any) -> Any:
    """A setting with a default, and the sentence that the reference and editors show for it."""
    return Field(default=default, description=text, **options)


def matching(pattern: str, what: str, fix: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise BadValueError(f"{quoted(text)} is not {what}", f"{fix}")
        return text

    return AfterValidator(check)


def as_switch(value: Any) -> Any:
    """For settings that take true, false or something else."""
    word = value.lower() if isinstance(value, str) else None
    return True if word in _TRUE else False if word in _FALSE else value


class Switchable(Section):
    """With all its defaults, it is written `true`."""

    def shortened(self, written: dict[str, Any]) -> Any:
        return written or True


def on_or_off(value: Any) -> Any:
    """For a section that `true` turns on with its defaults."""
    value = as_switch(value)
    return {} if value is True else None if value is False else value


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _cidr(text: str) -> str:
    return Cidr(text).text


def _subnet(text: str) -> str:
    try:
        network = ipaddress.IPv4Interface(text).network
    except ValueError:
        network = None
    if network is None or "/" not in text or network.prefixlen == 0:
        raise BadValueError(f"{quoted(text)} is not an IPv4 range", "write one like 10.0.0.0/24")
    if str(network) != text:
        raise BadValueError(f"{quoted(text)} is not the start of its range", f"write {network}")
    return text


def _ipv6_subnet(text: str) -> str:
    try:
        written = ipaddress.IPv6Interface(text)
    except ValueError:
        written = None
    if written is None or "/" not in text or "%" in text:
        raise BadValueError(f"{quoted(text)} is not an IPv6 range", "write one like fd00:10::/64")
    if written.ip != written.network.network_address:
        raise BadValueError(f"{quoted(text)} is not the start of its range", f"write {written.network}")
    if not any(written.network.subnet_of(ipaddress.IPv6Network(kind)) for kind in ("2000::/3", "fc00::/7")):
        raise BadValueError(
            f"{text} is neither a global nor a unique local range", "write one like fd00:10::/64"
        )
    return str(written.network)


def _ip_address(text: str) -> str:
    try:
        return str(ipaddress.ip_address(text))
    except ValueError:
        raise BadValueError(f"{quoted(text)} is not an IP address", "write one like 203.0.113.7") from None


def _switch_or_address(value: Any) -> bool | str:
    value = as_switch(value)
    if isinstance(value, bool):
        return value
    try:
        return str(ipaddress.IPv4Address(str(value)))
    except ValueError:
        raise BadValueError(
            f"{quoted(value)} is not a floating IP", "write true, false or a reserved address"
        ) from None


OneOrMany = Annotated[list[_T], BeforeValidator(_as_list)]
"""A list, or one value that stands for a list of one."""
Text = Annotated[str, Field(min_length=1, max_length=255)]
MaybeEmpty = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]
CidrText = Annotated[str, AfterValidator(_cidr)]
SubnetText = Annotated[str, AfterValidator(_subnet)]
Ipv6SubnetText = Annotated[str, AfterValidator(_ipv6_subnet)]
IpText = Annotated[str, AfterValidator(_ip_address)]
FloatingIp = Annotated[bool | str, BeforeValidator(_switch_or_address)]
NodeCount = Annotated[int, Field(ge=0, le=MAX_NODES)]
PortNumber = Annotated[int, Field(ge=1, le=65535)]
Gigabytes = Annotated[int, Field(ge=0, le=1_000_000)]
