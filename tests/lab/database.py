"""MySQL, on a Unix socket only."""

import os
from concurrent.futures import ThreadPoolExecutor

from scripts.steps import say
from tests.lab.layout import MYSQL, RUN, SCHEMA, SOCKET
from tests.lab.processes import manage, run, start, stop, wait_for


def mysqld(*options):
    return (
        MYSQL / "bin/mysqld",
        "--no-defaults",
        f"--datadir={RUN / 'db'}",
        *(["--user=root"] if os.geteuid() == 0 else []),
        *options,
    )


def start_mysql():
    start(
        "mysql",
        *mysqld(
            f"--socket={SOCKET}",
            "--skip-networking",
            "--mysqlx=OFF",
            "--skip-log-bin",
            "--performance-schema=OFF",
            "--max-connections=500",
            "--innodb-doublewrite=OFF",
            "--innodb-flush-log-at-trx-commit=0",
            "--innodb-flush-method=nosync",
            "--innodb-redo-log-capacity=16M",
        ),
    )
    wait_for("mysql")


def migrate():
    """Run every service's migrations once, and keep the result for later starts."""
    say("Lab: creating the database schemas")
    steps = {
        "neutron": ["upgrade heads"],
        "nova": ["api_db sync", "cell_v2 map_cell0", "cell_v2 create_cell --name cell1", "db sync"],
        "keystone": ["db_sync"],
        "glance": ["db sync"],
        "placement": ["db sync"],
        "cinder": ["db sync"],
        "octavia": ["upgrade head"],
    }
    script = RUN / "databases.sql"
    script.write_text(
        "".join(
            f"CREATE DATABASE {name} CHARACTER SET utf8mb3;\n" for name in (*steps, "nova_api", "nova_cell0")
        )
    )
    run("mysql", *mysqld("--initialize-insecure", f"--init-file={script}"))
    start_mysql()
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda name: [manage(name, *step.split()) for step in steps[name]], steps))
    stop("mysql")
    (RUN / "db").rename(SCHEMA)
