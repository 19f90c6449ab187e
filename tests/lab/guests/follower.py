"""python -m tests.lab.guests.follower PROJECT: keep the data plane in line with the API. See seal.py."""

import os
import select
import signal
import sys
import time
from functools import partial

from openstack.exceptions import NotFoundException

from tests.lab.guests import outside
from tests.lab.guests.balancer import Amphora
from tests.lab.guests.guest import Guest
from tests.lab.guests.project import Project
from tests.lab.guests.router import VirtualRouter
from tests.lab.guests.switch import Switch
from tests.lab.layout import CHANGED, CONSOLES, FOLLOWED

MOST_GUESTS = 4


class Follower:
    def __init__(self, project):
        self._project, self._switch = project, Switch()
        self._routers, self._amphorae, self._guests = {}, {}, {}
        outside.connect(self._switch, project.uplink())

    def follow(self):
        """Return whether nothing is left to do until the next request."""
        wanted = self._project.describe()
        new_guest = partial(Guest, project=self._project, consoles=CONSOLES)
        routers = self._pair(self._routers, wanted.routers, VirtualRouter)
        amphorae = self._pair(self._amphorae, wanted.balancers, Amphora)
        guests = self._pair(self._guests, wanted.servers, new_guest)
        # First, as a port or volume may have moved to another server.
        if not all([guest.release(server) for guest, server in guests]):  # noqa: C419
            return False
        if sum(bool(server.is_on or guest.is_on) for guest, server in guests) > MOST_GUESTS:
            sys.exit(f"The project runs more than {MOST_GUESTS} servers, which is the limit for guests")
        self._switch.secure(wanted.ports)
        for thing, description in (*routers, *amphorae, *guests):
            thing.follow(description)
        return wanted.is_settled

    def _pair(self, things, descriptions, make):
        """Remove and make things, so that each description has one."""
        ids = {description.id for description in descriptions}
        for id in things.keys() - ids:
            things.pop(id).remove()
        for id in ids - things.keys():
            things[id] = make(id, self._switch)
        return [(things[description.id], description) for description in descriptions]


def main(project_id):
    # A namespace's first process gets only the signals that it handles.
    signal.signal(signal.SIGTERM, lambda *_: os._exit(0))
    follower, followed = Follower(Project(project_id)), None
    # Standard input ends when the test does, however it ends.
    while not select.select([sys.stdin], [], [], 1)[0]:
        if (change := CHANGED.stat().st_mtime_ns) == followed:
            continue
        try:
            is_done = follower.follow()
        except NotFoundException:  # Deleted between two of our requests, or else a fault.
            time.sleep(5)
            if CHANGED.stat().st_mtime_ns == change:
                raise
            continue
        if is_done:
            followed = change
            os.utime(FOLLOWED, ns=(change, change))


if __name__ == "__main__":
    main(*sys.argv[1:])
