"""A server's guest, through its whole life."""

import os
import shutil
from pathlib import Path

from tests.lab.guests import image
from tests.lab.guests.config_drive import write_config_drive
from tests.lab.guests.namespace import run
from tests.lab.guests.qemu import Qemu

DISKS = Path("/run/disks")


class Guest:
    def __init__(self, id, switch, project, consoles):
        self._switch, self._project, self._consoles = switch, project, consoles
        self._folder = DISKS / id
        self._qemu = self._rebuilds = self._restarts = None
        self._nics, self._disks = set(), {}

    @property
    def is_on(self):
        return self._qemu is not None

    def release(self, server):
        """Let go of what the server no longer has, and return whether that is done."""
        if not self._qemu or server.is_on is None:
            return True
        if not server.is_on or (server.rebuilds, server.restarts) != (self._rebuilds, self._restarts):
            self._qemu.shut_down()
            self._qemu = None
            return True
        nics = self._nics - {port.device for port in server.ports}
        disks = self._disks.keys() - set(map(_disk_id, server.volumes))
        self._nics -= set(filter(self._qemu.remove_nic, nics))
        for id in filter(self._qemu.remove_disk, disks):
            del self._disks[id]
        return not (nics or disks)

    def follow(self, server):
        if not server.is_on:
            return
        if self._qemu:
            self._plug(server)
            return
        if server.rebuilds != self._rebuilds:
            self._build(server)
        self._qemu = Qemu(server, self._switch.namespace, self._consoles / f"{server.id}.log")
        self._restarts, self._nics, self._disks = server.restarts, set(), {}
        self._qemu.add_disk("root", self._folder / "root", "qcow2")
        self._qemu.add_disk("config", self._folder / "config")
        self._plug(server)
        self._qemu.resume()
        print(f"{server.name} ({server.id}) boots", flush=True)

    def remove(self):
        if self._qemu:
            self._qemu.power_off()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _build(self, server):
        self._folder.mkdir(parents=True, exist_ok=True)
        run("qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", image.DISK, self._folder / "root")
        write_config_drive(self._folder / "config", server, self._project.public_key(server))
        self._rebuilds = server.rebuilds

    def _plug(self, server):
        for port in server.ports:
            if port.device not in self._nics:
                self._qemu.add_nic(port.device, port.mac)
                self._switch.attach(port)
                self._nics.add(port.device)
        for volume in server.volumes:
            id, size = _disk_id(volume), volume.size_gb << 30
            if id not in self._disks:
                file = DISKS / volume.id  # Not in the server's folder, which it outlives.
                file.touch()
                os.truncate(file, size)
                self._qemu.add_disk(id, file, serial=volume.id)
            elif self._disks[id] != size:
                self._qemu.grow_disk(id, size)
            self._disks[id] = size


def _disk_id(volume):
    return f"volume-{volume.id[:18]}"  # QEMU takes 31 characters.
