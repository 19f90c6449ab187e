"""Start, watch and stop the lab's processes."""

import os
import signal
import socket
import subprocess
import time
from pathlib import Path

from scripts.steps import SetupError
from tests.lab.configuration import config_file
from tests.lab.layout import CODE, ETC, HOST, LOGS, PIDS, PORT, RUN, SERVICES, SOCKET, STATE, VENV, ZONES


def environment():
    """The services' whole environment: no proxy and no OS_* of the caller's."""
    return {
        "PATH": f"{VENV}/bin:/usr/bin:/bin",
        "HOME": str(RUN),
        "LANG": "C.UTF-8",
        "PYTHONPATH": str(CODE),
        "PYTHONPYCACHEPREFIX": str(STATE / "pycache"),
        "PYTHONWARNINGS": "ignore",
        "EVENTLET_NO_GREENDNS": "yes",
        **{f"OS_{name.upper()}_CONFIG_DIR": str(ETC) for name in SERVICES},
        "OS_NEUTRON_CONFIG_FILES": "neutron.conf",
        "LAB_HOSTS": " ".join(host for hosts in ZONES.values() for host in hosts),
    }


def birth(pid):
    """Tell a live process from a later one with the same pid; None when it is gone."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None
    boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return None if fields[0] == "Z" else f"{boot}:{fields[19]}"


def running():
    """Return {name: pid} of the processes that are on record and still run."""
    records = {file.name: file.read_text().split() for file in PIDS.glob("*")}
    return {name: int(pid) for name, (pid, born) in records.items() if birth(pid) == born}


def start(name, *command):
    with (LOGS / f"{name}.log").open("a") as log:
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            cwd=RUN,
            env=environment(),
            start_new_session=True,
        )
    record(name, process.pid)


def record(name, pid):
    draft = RUN / "new.pid"  # Renamed into place, as other processes read the folder at any time.
    draft.write_text(f"{pid} {birth(pid)}")
    draft.rename(PIDS / name)


def stop(*names):
    for signum, patience in ((signal.SIGTERM, 30), (signal.SIGKILL, 5)):
        for name, pid in running().items():
            if name in names:
                os.kill(pid, signum)
        deadline = time.monotonic() + patience
        while running().keys() & names and time.monotonic() < deadline:
            time.sleep(0.1)


def run(name, *command):
    with (LOGS / f"{name}.log").open("a") as log:
        if subprocess.call(command, stdout=log, stderr=log, cwd=RUN, env=environment()):
            raise SetupError(f"Lab: a setup step failed, see {log.name}")


def manage(service, *arguments):
    tool = f"{service}-db-manage" if service in ("neutron", "octavia") else f"{service}-manage"
    run(
        service,
        VENV / "bin/python",
        "-m",
        "labcloud",
        tool,
        "--config-file",
        config_file(service),
        *arguments,
    )


def serve(service):
    start(
        service,
        VENV / "bin/python",
        "-m",
        "labcloud",
        service,
        str(PORT[service]),
        "--config-file",
        config_file(service),
    )


def listening(name):
    family, address = (
        (socket.AF_UNIX, str(SOCKET)) if name == "mysql" else (socket.AF_INET, (HOST, PORT[name]))
    )
    with socket.socket(family) as probe:
        return probe.connect_ex(address) == 0


def wait_for(name):
    deadline = time.monotonic() + 300
    while not listening(name):
        if name not in running() or time.monotonic() > deadline:
            raise SetupError(f"Lab: {name} did not start, see {LOGS / name}.log")
        time.sleep(0.2)
