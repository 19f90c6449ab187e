"""One run of QEMU, from power on to power off. Disks and NICs are plugged in while it runs."""

import os
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from qemu.qmp import ExecuteError
from qemu.qmp.legacy import QEMUMonitorProtocol

from tests.lab.guests import image

# Without the checks and defences that take seconds under emulation.
KERNEL_OPTIONS = "root=/dev/vda rw console=ttyS0 quiet mitigations=off cryptomgr.notests no_timer_check"
SHUTDOWN_SECONDS = 60  # Nova's own patience.


def accelerator():
    """A /dev/kvm with no help from the processor runs only kernels that were made for it."""
    has_extensions = {"vmx", "svm"} & set(Path("/proc/cpuinfo").read_text().split())
    return "kvm" if has_extensions and os.access("/dev/kvm", os.R_OK | os.W_OK) else "tcg"


class Qemu:
    """It starts paused."""

    def __init__(self, server, namespace, console):
        ours, theirs = socket.socketpair()
        options = [
            *("-accel", accelerator(), "-nodefaults", "-display", "none", "-S"),
            *("-uuid", server.id, "-m", server.ram_mb, "-smp", min(server.vcpus, os.cpu_count())),
            *("-kernel", image.KERNEL, "-initrd", image.INITRD, "-append", KERNEL_OPTIONS),
            *("-device", "virtio-rng-pci"),
            *("-chardev", f"file,id=console,path={console}", "-serial", "chardev:console"),
            *("-chardev", f"socket,id=qmp,fd={theirs.fileno()}", "-mon", "chardev=qmp,mode=control"),
            "-no-shutdown",  # The monitor stays, so a guest that halts is no special case.
        ]
        with theirs:
            self._process = subprocess.Popen(
                [*namespace.enter, "qemu-system-x86_64", *map(str, options)],
                stdin=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
            )
        self._monitor = QEMUMonitorProtocol(ours)
        self._monitor.settimeout(120)
        self._monitor.connect()
        self._ejected = set()

    def resume(self):
        self._monitor.cmd("cont")

    def add_disk(self, id, file, format="raw", serial=""):
        source = {"driver": "file", "filename": str(file), "cache": {"no-flush": True}}
        self._monitor.cmd("blockdev-add", driver=format, file=source, **{"node-name": id})
        self._monitor.cmd("device_add", driver="virtio-blk-pci", id=id, drive=id, serial=serial)

    def grow_disk(self, id, size):
        self._monitor.cmd("block_resize", size=size, **{"node-name": id})

    def add_nic(self, device, mac):
        """The tap device is QEMU's, and goes with it."""
        self._monitor.cmd("netdev_add", type="tap", id=device, ifname=device, script="no", downscript="no")
        self._monitor.cmd(
            "device_add", driver="virtio-net-pci", id=device, netdev=device, mac=mac, romfile=""
        )

    def remove_disk(self, id):
        if is_gone := self._eject(id):
            self._monitor.cmd("blockdev-del", **{"node-name": id})
        return is_gone

    def remove_nic(self, device):
        if is_gone := self._eject(device):
            self._monitor.cmd("netdev_del", id=device)
        return is_gone

    def shut_down(self):
        """Press the power button, and then pull the plug."""
        for _ in range(SHUTDOWN_SECONDS):
            if not self._monitor.cmd("query-status")["running"]:
                break
            self._monitor.cmd("system_powerdown")
            time.sleep(1)
        self.power_off()

    def power_off(self):
        self._monitor.close()
        self._process.terminate()
        self._process.wait()

    def _eject(self, id):
        """The guest has to agree, and one that is booting misses the request: ask until it is gone."""
        gone = (
            event["data"].get("device")
            for event in self._monitor.get_events()
            if event["event"] == "DEVICE_DELETED"
        )
        self._ejected.update(gone)
        if id in self._ejected:
            self._ejected.remove(id)
            return True
        with suppress(ExecuteError):  # It is under way.
            self._monitor.cmd("device_del", id=id)
        return False
