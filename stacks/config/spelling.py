"""What a mistyped name was meant to be.

A choice is the same name only if it has the same words, give or take a slip of the fingers or a synonym.
Any other is merely close, and comes with the difference.
"""

import difflib
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from stacks.config.meanings import (
    DECISIVE,
    FILLERS,
    NEGATION,
    OPPOSITE,
    contrasts,
    meaning_of,
    negates_other_words,
)


@dataclass(frozen=True)
class Guess:
    names: tuple[str, ...]
    """Several, if a slip is equally near to each."""
    difference: str = ""
    """Completes "it ...". Empty for a mere slip."""

    def __str__(self) -> str:
        names = " or ".join(f'"{name}"' for name in self.names)
        return f"{names} is close, but {self.difference}" if self.difference else f"did you mean {names}?"


def guess(name: str, choices: Iterable[str], unsaid: Mapping[str, str] | None = None) -> Guess | None:
    """`unsaid` gives, by choice, words that are true of it and that its name leaves out."""
    name = name[:100]
    by_lower = {choice.lower(): choice for choice in choices}
    close = [by_lower[one] for one in difflib.get_close_matches(name.lower(), by_lower, n=8, cutoff=0.7)]
    compared = {}
    for choice in close:
        has_id = f"{choice}_id" in by_lower or f"{choice}_uuid" in by_lower
        implied = (unsaid or {}).get(choice, "name" if has_id else "").split()
        compared[choice] = _compare(_words(name), _words(choice), implied)
    if slips := {one: _distance(_joined(name), _joined(one)) for one in close if not compared[one][1]}:
        return Guess(tuple(sorted(one for one in slips if slips[one] == min(slips.values()))))
    best = min(close, key=lambda choice: compared[choice][0], default=None)
    return None if best is None else Guess((best,), compared[best][1])


def _compare(written: list[str], offered: list[str], implied: list[str]) -> tuple[int, str]:
    """How many words apart two names are, and what the difference is."""
    written = [part for word in written for part in _unglued(word, offered)]
    extra, missing = _unmatched(written, offered)
    clashes = list(contrasts([_respelt(word) for word in extra], missing + implied))
    numbers = [[word for word in words if word.isdigit()] for words in (written, offered)]
    same_letters = "".join(written) == "".join(offered)
    if same_letters or (not clashes and _is_misplaced_separator(extra, missing)):
        extra, missing, clashes = [], [], []
    elif OPPOSITE not in clashes and negates_other_words(_spelt_as(offered, written), offered):
        clashes.insert(0, OPPOSITE)
    extra = _unmatched([word for word in extra if word not in FILLERS], implied)[0]
    missing = [word for word in missing if word not in FILLERS]
    # A clash that has a name is one difference, though it takes a word of each.
    apart = max(len(extra + missing) - len(clashes), 1)
    lost, gained = " ".join(extra), " ".join(missing)
    if clashes:
        return apart, " and ".join(clashes)
    if lost and gained:
        return apart, f'says "{gained}" where you wrote "{lost}"'
    if lost or gained:
        return apart, f'says nothing of "{lost}"' if lost else f'adds "{gained}"'
    return apart, "has other numbers" if all(numbers) and numbers[0] != numbers[1] else ""


def _unmatched(written: Sequence[str], offered: Sequence[str]) -> tuple[list[str], list[str]]:
    """The words of each that the other lacks. Exact matches go first, so that a slip takes no one's twin."""
    extra, missing = list(written), list(offered)
    for matches in (str.__eq__, _is_same_word):
        for word in list(extra):
            if twin := next((other for other in missing if matches(word, other)), None):
                extra.remove(word)
                missing.remove(twin)
    return extra, missing


def _spelt_as(offered: Sequence[str], written: Sequence[str]) -> list[str]:
    return [
        word if word in offered else next((other for other in offered if _is_same_word(word, other)), word)
        for word in written
    ]


def _is_same_word(written: str, offered: str) -> bool:
    if meaning_of(written) and meaning_of(offered):
        return meaning_of(written) == meaning_of(offered)
    if _is_other_serial(written, offered):
        return False
    if len(written) >= 3 and written.isalpha() and offered.startswith(written):
        return True
    # Opposites tend to differ at the front, as "import" and "export" do.
    slips = 2 if min(len(written), len(offered)) >= 6 and written[0] == offered[0] else 1
    return _is_within(written, offered, slips)


def _is_misplaced_separator(extra: list[str], missing: list[str]) -> bool:
    written, offered = "".join(extra), "".join(missing)
    if not (extra and missing):
        return False
    if len(extra) == len(missing):
        return written == offered
    return _is_within(written, offered, 1) and not _is_other_serial(written, offered)


def _is_other_serial(one: str, other: str) -> bool:
    """Another number, or letter, is another thing. The digit inside "k8s" is only spelling."""
    first, second = (re.findall(r"(?<![a-z])\d+|\d+(?![a-z])", word) for word in (one, other))
    return bool(first and second and first != second) or (len(one) == len(other) == 1 and one != other)


def _unglued(word: str, offered: Collection[str]) -> list[str]:
    """Takes "unproxied" and "networkid" apart, which would else pass for slips."""
    for stem in offered if word not in offered and not meaning_of(word) else ():
        before, found, after = word.partition(stem)
        if found and (meaning_of(before) == NEGATION if not after else not before and meaning_of(after)):
            return [part for part in (before, stem, after) if part]
    return [word]


def _respelt(word: str) -> str:
    if meaning_of(word) or len(word) < 6:
        return word
    return next((known for known in DECISIVE if _is_within(word, known, 1)), word)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def _joined(name: str) -> str:
    return "".join(_words(name))


def _distance(one: str, other: str) -> int:
    return next((slips for slips in range(3) if _is_within(one, other, slips)), 3)


def _is_within(one: str, other: str, slips: int) -> bool:
    """A slip drops, adds or changes one character, or swaps two."""
    same = next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
    if same is None:
        return abs(len(one) - len(other)) <= slips
    one, other = one[same:], other[same:]
    mended = [(one[1:], other), (one, other[1:]), (one[1:], other[1:]), (one[1::-1] + one[2:], other)]
    return slips > 0 and any(_is_within(*pair, slips - 1) for pair in mended)
