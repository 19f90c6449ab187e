"""An Octavia balancer: HAProxy in a namespace on its port, as in an amphora."""

import subprocess
from dataclasses import replace
from pathlib import Path

from scripts.steps import BIN
from tests.lab.guests.namespace import Namespace, run


class Amphora:
    def __init__(self, id, switch):
        self._switch = switch
        self._namespace = Namespace(f"amphora-{id}").create()
        self._file = Path(f"/run/amphora-{id}.cfg")
        self._port = self._config = self._process = None

    def follow(self, balancer):
        if not self._port:
            self._port = port = replace(balancer.port, rules=None)
            self._switch.plug(port, self._namespace)
            self._namespace.ip(*([f"route add default via {port.gateway}"] if port.gateway else []))
        config = "".join(map(_section, balancer.listeners))
        if config == self._config:
            return
        self._config = config
        if not config:
            self._stop()
            return
        self._file.write_text(f"global\n  maxconn 1000\n  nbthread 1\n{config}")
        command = [*self._namespace.enter, BIN / "haproxy", "-f", self._file]
        run(*command, "-c", "-q")
        # The old process finishes its connections, as at a reload.
        successor_to = ["-sf", str(self._process.pid)] if self._process else []
        self._process = subprocess.Popen([*command, *successor_to], stdin=subprocess.DEVNULL)

    def remove(self):
        self._stop()
        self._switch.unplug(self._port)
        self._namespace.delete()

    def _stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
        self._process = None


def _section(listener):
    lines = [
        f"bind :{listener.port}",
        "mode tcp",
        "retries 3",
        "option redispatch",
        "timeout connect 5s",
        f"timeout client {listener.client_timeout_ms}",
        f"timeout server {listener.member_timeout_ms}",
    ]
    check = ""
    if monitor := listener.monitor:
        check = "check inter {delay}s rise {max_retries} fall {max_retries_down}".format_map(monitor)
        lines.append(f"timeout check {monitor['timeout']}s")
        if monitor["type"] in ("HTTP", "HTTPS"):
            lines.append(f"option httpchk GET {monitor['url_path']}")
            check += " check-ssl verify none" if monitor["type"] == "HTTPS" else ""
    lines += [f"server {ip}:{port} {ip}:{port} {check}" for ip, port in listener.members]
    return f"listen {listener.port}\n" + "".join(f"  {line}\n" for line in lines)
