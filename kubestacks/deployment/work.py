"""How far an apply has come, in the cluster's terms."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from kubestacks.terraform.runner import STOPPING, Message
from stacks.base.plan_summary import Action, Change, Thing
from stacks.config.problems import counted

STOPPING_NOTE = "Stopping. Terraform gets up to 20 s to end its requests and save its state."
_DONE = {
    Action.ADD: "added",
    Action.REMOVE: "removed",
    Action.REBUILD: "rebuilt",
    Action.RESIZE: "resized",
    Action.UPDATE: "updated",
}
_DOING = {
    Action.ADD: "adding",
    Action.REMOVE: "removing",
    Action.REBUILD: "rebuilding",
    Action.RESIZE: "resizing",
    Action.UPDATE: "updating",
}


class Stage(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


@dataclass
class Task:
    address: str
    action: Action
    thing: str
    name: str
    halves: int = 1
    """Terraform's operations that are left. A replacement takes two."""
    stage: Stage = Stage.WAITING
    began: float = 0
    ended: float = 0

    @property
    def seconds(self) -> float:
        return (self.ended or time.monotonic()) - self.began

    @property
    def verb(self) -> str:
        if self.stage is Stage.RUNNING:
            return _DOING[self.action]
        return _DONE[self.action] if self.stage is Stage.DONE else self.stage


def tasks_of(changes: Iterable[Change], actions: Mapping[str, str]) -> list[Task]:
    """`actions` are those of the plan that will be applied."""
    return [
        Task(
            change.address,
            change.action,
            change.thing,
            change.name,
            1 + (actions[change.address] == "replace"),
        )
        for change in changes
        if change.action in _DONE and change.address in actions and change.thing is not Thing.SAFEGUARD
    ]


class Work:
    def __init__(self, tasks: Iterable[Task]) -> None:
        self.tasks = {task.address: task for task in tasks}
        self.is_stopping = False
        self._began = time.monotonic()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    @property
    def done(self) -> list[Task]:
        return [task for task in self.tasks.values() if task.stage is Stage.DONE]

    def hear(self, message: Message) -> Task | None:
        """The task that this has ended, if any."""
        self.is_stopping |= message["type"] == STOPPING
        if not (task := self.tasks.get(message.get("hook", {}).get("resource", {}).get("addr"))):
            return None
        if message["type"] == "apply_start":
            task.stage, task.began, task.ended = Stage.RUNNING, task.began or time.monotonic(), 0
        elif message["type"] == "apply_errored":
            task.stage, task.ended = Stage.FAILED, time.monotonic()
            return task
        elif message["type"] == "apply_complete":
            task.halves -= 1
            if task.halves <= 0:
                task.stage, task.ended = Stage.DONE, time.monotonic()
                return task
        return None

    def tally(self) -> str:
        """Such as "3 nodes added, 20 other changes"."""
        nodes = Counter(task.verb for task in self.done if task.thing == Thing.NODE)
        parts = [f"{counted(number, 'node')} {verb}" for verb, number in nodes.items()]
        # A node's port goes without saying, as it does in the plan.
        names = {task.name for task in self.done if task.thing == Thing.NODE}
        others = [task for task in self.done if task.thing != Thing.NODE]
        if any(task.thing != Thing.PORT or task.name not in names for task in others):
            parts.append(counted(len(others), "other change" if nodes else "change"))
        return ", ".join(parts) or "nothing changed in the cloud"
