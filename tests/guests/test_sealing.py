"""The lab itself: guests touch nothing of this machine, and nothing of them outlasts a run."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.guests.deployment import eventually
from tests.lab.guests.data_plane import DataPlane
from tests.lab.guests.follower import MOST_GUESTS
from tests.lab.layout import MARKER, PIDS, STATE
from tests.support.clusters import ROOT

pytestmark = pytest.mark.usefixtures("guests_can_run")

A_RUN = """
import sys
from tests.lab.guests.data_plane import DataPlane
with DataPlane(sys.argv[1]) as data_plane:
    print(data_plane.pid, flush=True)
    sys.stdin.read()
"""


def add_servers(cloud, count):
    network, compute = cloud.api.network, cloud.api.compute
    own = network.create_network()
    subnet = network.create_subnet(network_id=own.id, ip_version=4, cidr="10.0.0.0/24")
    router = network.create_router(external_gateway_info={"network_id": cloud.external_id})
    network.add_interface_to_router(router, subnet.id)
    image = cloud.api.image.find_image("debian-12")
    for _ in range(count):
        server = compute.create_server(
            name="x", image_id=image.id, flavor_id="1", networks=[{"uuid": own.id}]
        )
        compute.wait_for_server(server)


def this_machine():
    """What the lab would change, were it not sealed."""
    mounts, routes = (Path("/proc/self", name).read_text() for name in ("mountinfo", "net/route"))
    return mounts, routes, psutil.net_if_addrs(), list(Path("/run/netns").glob("*"))


def processes_in(pid_namespace):
    found = []
    for process in psutil.process_iter():
        with suppress(OSError, psutil.Error):
            if Path(f"/proc/{process.pid}/ns/pid").readlink() == pid_namespace:
                found.append(process.name())
    return found


@pytest.fixture
def a_run(cloud):
    """A process that holds a guest, and the namespace of all that it started."""
    add_servers(cloud, 1)
    command = [sys.executable, "-c", A_RUN, cloud.project.id]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        namespace = Path(f"/proc/{int(run.stdout.readline())}/ns/pid").readlink()
        assert "qemu-system-x86_64" in processes_in(namespace)
        yield run, namespace
        run.kill()


def test_the_machines_network_is_untouched_and_out_of_reach(cloud):
    add_servers(cloud, 1)
    before = this_machine()

    with DataPlane(cloud.project.id) as data_plane:

        def ip(*words):
            return json.loads(
                subprocess.check_output([*data_plane.outside("/"), "ip", "-json", *words]) or "[]"
            )

        assert this_machine() == before
        spaces = {space["name"]: space for space in ip("netns", "list")}
        assert {name.partition("-")[0] for name in spaces} == {"outside", "switch", "router"}
        for name in spaces:
            assert ip("-netns", name, "route", "show", "default") == []
            ends = {link["link_netnsid"] for link in ip("-netns", name, "link", "show", "type", "veth")}
            assert ends <= {peer["nsid"] for peer in ip("-netns", name, "netns", "list-id") if "name" in peer}


def test_a_killed_run_leaves_nothing(a_run):
    run, namespace = a_run

    run.kill()

    eventually(lambda: processes_in(namespace), [], seconds=60)


def test_lab_down_ends_the_guests_of_a_run_that_hangs(a_run, tmp_path):
    run, namespace = a_run
    run.send_signal(signal.SIGSTOP)
    # A lab that has only the guests on record, since other tests need the services.
    (records := tmp_path / PIDS.relative_to(STATE)).mkdir(parents=True)
    shutil.copy(PIDS / "guests", records)
    (tmp_path / MARKER.name).touch()

    subprocess.run(["make", "lab-down"], cwd=ROOT, env=os.environ | {"LAB_DIR": str(tmp_path)}, check=True)

    assert processes_in(namespace) == []


def test_one_server_too_many_is_refused(cloud):
    add_servers(cloud, MOST_GUESTS + 1)

    with pytest.raises(AssertionError, match=f"more than {MOST_GUESTS} servers"), DataPlane(cloud.project.id):
        pass
