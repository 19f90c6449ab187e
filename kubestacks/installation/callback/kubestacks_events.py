"""A callback plugin that tells `kubestacks install` what Ansible is at. It runs in Ansible's own Python."""

import json
from typing import Any

from ansible.plugins.callback import CallbackBase


class CallbackModule(CallbackBase):  # type: ignore[misc]
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "notification"
    CALLBACK_NAME = "kubestacks_events"
    CALLBACK_NEEDS_ENABLED = False

    def v2_playbook_on_play_start(self, play: Any) -> None:
        self._tell(play=play.get_name())

    def v2_playbook_on_task_start(self, task: Any, is_conditional: bool) -> None:
        self._tell(task=task.get_name())

    def v2_runner_on_failed(self, result: Any, ignore_errors: bool = False) -> None:
        if not ignore_errors:
            self.v2_runner_on_unreachable(result)

    def v2_runner_on_unreachable(self, result: Any) -> None:
        said = result._result.get("stderr") or result._result.get("msg") or ""
        self._tell(host=result._host.get_name(), at=result._task.get_name(), said=str(said)[-2000:])

    def v2_playbook_on_stats(self, stats: Any) -> None:
        """A failure that a block rescued is not among these."""
        self._tell(failed=sorted({*stats.failures, *stats.dark}))

    def _tell(self, **event: object) -> None:
        self._display.display(f"kubestacks-event {json.dumps(event)}", screen_only=True)
