"""Where the lab keeps its files, and where it listens. One lab serves all of a user's checkouts."""

import os
from pathlib import Path

HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
STATE = Path(os.environ.get("LAB_DIR") or CACHE / "kubestacks-lab").resolve()
VENV, MYSQL, SCHEMA, RUN = (STATE / name for name in ("venv", "mysql", "schema", "run"))
ETC, LOGS, PIDS, CODE, SOCKET = (RUN / name for name in ("etc", "logs", "pids", "code", "db.sock"))
CHANGED = RUN / "changed"  # The services touch it after each write.
FOLLOWED = RUN / "followed"  # It has the time of the last write that the guests have caught up with.
TRAPS = RUN / "traps"  # Nova reads them.
CONSOLES = LOGS / "consoles"
MARKER = STATE / ".lab"
PROJECTS = STATE / "projects"  # The id of every demo project so far, one a line.

HOST = "127.0.0.1"
SERVICES = ("keystone", "glance", "placement", "nova", "neutron", "cinder", "octavia", "swift")
PORT = {name: int(os.environ.get("LAB_PORT", "15000")) + i for i, name in enumerate(SERVICES)}
URL = {name: f"http://{HOST}:{port}" for name, port in PORT.items()}
REGION, PASSWORD = "RegionOne", "lab-password"
ZONES = {zone: [f"{zone}-host{i}" for i in range(1, 5)] for zone in ("nova", "az2", "az3")}
VOLUME_TYPES = ("standard", "ssd")
