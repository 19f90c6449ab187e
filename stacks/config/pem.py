"""Certificates and private keys in users' text."""

import re

_BEGIN, _END = "-----BEGIN CERTIFICATE-----", "-----END CERTIFICATE-----"
_CERTIFICATE = re.compile(rf"{_BEGIN}([A-Za-z0-9+/=\s]+){_END}")
_PRIVATE = re.compile(r"BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY|PuTTY-User-Key-File-")


def certificates_in(text: str) -> list[str]:
    """The whole ones, without the text around them."""
    return ["\n".join([_BEGIN, *body.split(), f"{_END}\n"]) for body in _CERTIFICATE.findall(text)]


def count_certificates(text: str) -> int:
    """Damaged ones too."""
    return text.count(_BEGIN)


def is_private_key(text: str) -> bool:
    return bool(_PRIVATE.search(text))


def may_hold_private_key(text: str) -> bool:
    """A cut-off one too. For text in which the words have no other business."""
    return "PRIVATE KEY" in text or is_private_key(text)
