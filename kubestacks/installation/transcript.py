"""What a playbook prints: all of it for the log, its plays for the screen, and its failures for the end."""

import base64
import json
import re
import shutil
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from typing import IO, Any

import click

from kubestacks.terminal import printable
from stacks.config.problems import listed

_EVENT = "kubestacks-event "
_HIDDEN = "(hidden)"


class Transcript:
    def __init__(self, log: IO[str], secret: str | None) -> None:
        self._log = log
        self._secret = secret and re.compile("|".join(map(re.escape, _spellings(secret))))
        self._last: deque[str] = deque(maxlen=8)
        self._failures: dict[str, dict[str, str]] = {}
        self._failed: list[str] | None = None

    def follow(self, lines: Iterable[str]) -> None:
        try:
            for line in lines:
                text, _, event = (self._secret.sub(_HIDDEN, line) if self._secret else line).partition(_EVENT)
                try:
                    self._note(json.loads(event or "{}"))
                except ValueError:
                    text += _EVENT + event
                self._log.write(text)
                self._last.extend(filter(None, [_plain(text)]))
        finally:
            _show_task("")

    def failures(self) -> list[str]:
        """Hosts that failed alike are told once. Ansible may stop before it reaches any."""
        alike: dict[tuple[str, str], list[str]] = {}
        for host, failure in self._failures.items():
            if self._failed is None or host in self._failed:
                alike.setdefault((failure["at"], _plain(failure["said"])[-300:]), []).append(host)
        told = [
            f'{listed(hosts)}, at "{task}"' + (said and f": {said}") for (task, said), hosts in alike.items()
        ]
        return told[:10] or list(self._last)

    def _note(self, event: Any) -> None:
        match event:
            case {"play": str(play)}:
                _show_task("")
                click.echo(f"  {_plain(play)}")
            case {"task": str(task)}:
                _show_task(f"    {_plain(task)}")
            case {"host": str(host), "at": str(), "said": str()}:
                self._failures[host] = event
            case {"failed": list(failed)}:
                self._failed = failed


def _spellings(secret: str) -> Iterator[str]:
    """Kubespray holds cloud.conf in base64, where the secret may start at any of three bytes."""
    yield secret
    for skipped in range(3):
        whole = secret.encode()[skipped:]
        if len(whole) >= 6:
            yield base64.b64encode(whole[: len(whole) // 3 * 3]).decode()


def _show_task(line: str) -> None:
    """There are thousands, so each takes the place of the last."""
    if sys.stdout.isatty():
        print(f"\r\x1b[K{line[: shutil.get_terminal_size().columns - 1]}", end="", flush=True)


def _plain(text: str) -> str:
    return printable(" ".join(text.split()))
