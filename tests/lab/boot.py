"""Take an installed lab from nothing to a seeded cloud."""

import os
import shutil

from scripts.steps import say
from tests.lab import credentials
from tests.lab.admin import Admin
from tests.lab.configuration import write_configuration
from tests.lab.database import migrate, start_mysql
from tests.lab.layout import (
    CODE,
    ETC,
    HERE,
    LOGS,
    PASSWORD,
    PIDS,
    PROJECTS,
    REGION,
    RUN,
    SCHEMA,
    SERVICES,
    URL,
)
from tests.lab.processes import manage, serve, wait_for
from tests.lab.seed import seed_identity, seed_resources


def boot():
    shutil.rmtree(RUN, ignore_errors=True)
    for folder in (RUN, ETC, LOGS, PIDS):
        folder.mkdir(mode=0o700)
    shutil.copytree(HERE / "services", CODE)  # The lab may outlive this checkout.
    write_configuration()
    if not SCHEMA.exists():
        migrate()
    say("Lab: starting")
    shutil.copytree(SCHEMA, RUN / "db")
    start_mysql()
    for service in ("placement", "glance", "neutron", "cinder", "octavia", "swift"):
        serve(service)
    manage(
        "keystone", "fernet_setup", "--keystone-user", str(os.getuid()), "--keystone-group", str(os.getgid())
    )
    manage(
        "keystone",
        "bootstrap",
        "--bootstrap-password",
        PASSWORD,
        "--bootstrap-region-id",
        REGION,
        "--bootstrap-public-url",
        URL["keystone"] + "/v3",
        "--bootstrap-internal-url",
        URL["keystone"] + "/v3",
    )
    serve("keystone")
    wait_for("keystone")
    project = seed_identity(Admin())
    with PROJECTS.open("a") as file:
        print(project, file=file)
    wait_for("placement")
    serve("nova")  # It exits unless Keystone and Placement answer.
    for service in SERVICES:
        wait_for(service)
    credentials.write(seed_resources(Admin()))
