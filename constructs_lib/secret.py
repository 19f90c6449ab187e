"""Values that Terraform takes from its environment, so that they are in no file of ours."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Secret:
    variable: str
    """`TF_VAR_` and a name."""
    is_word: bool = False
    """True where it stands in text as it is. Any other comes in JSON's quotes, which are YAML's too."""


Reveal = Callable[[Secret], str]
"""Gives the token, or a stand-in, that takes a secret's place in text."""
