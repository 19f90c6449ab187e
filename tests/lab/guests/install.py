"""What guests need of this machine, and the programs that their tests use."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from scripts import debian, programs, providers
from scripts.steps import SETUP_LOCK, exclusive, run, say
from tests import lab
from tests.lab.guests import image
from tests.lab.layout import MARKER

# Installed, since each looks for its data in fixed places. None of them brings a server.
PACKAGES = (
    "debian-archive-keyring",
    "genisoimage",
    "iproute2",
    "mmdebstrap",
    "qemu-system-x86",
    "qemu-utils",
)
# Only unpacked: its service would own this machine's firewall.
NFTABLES = debian.Package("nftables", "usr/sbin/nft")


def obstacle():
    if sys.platform != "linux" or platform.machine() != "x86_64":
        return "they need Linux on x86-64"
    if os.geteuid():
        return "they need root, to make network namespaces"
    if not shutil.which("apt-get"):
        return "they need Debian or Ubuntu, whose packages make their image"
    probe = ["unshare", "--net", "--mount", "--pid", "--fork", "true"]
    if subprocess.run(probe, capture_output=True, check=False).returncode:
        return "root may not make namespaces here; a container must be privileged"
    if not Path("/dev/net/tun").exists():
        return "they need /dev/net/tun"
    return lab.unavailable()


def install():
    with exclusive(SETUP_LOCK):
        _install_packages()
        for package in (NFTABLES, debian.HAPROXY):
            debian.install(package)
        for program in (programs.SSH, programs.KUBERNETES):
            programs.install(program)
        providers.install(providers.RANDOM)
    with exclusive(MARKER):
        image.build()


def _install_packages():
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ", *PACKAGES]
    states = subprocess.run(query, capture_output=True, text=True, check=False).stdout.split()
    if states == ["installed"] * len(PACKAGES):
        return
    say(f"Installing Debian's {', '.join(PACKAGES)}")
    run("apt-get", "update", failure="Cannot fetch Debian's package lists")
    command = ("apt-get", "install", "--yes", "--no-install-recommends", *PACKAGES)
    run(*command, env={"DEBIAN_FRONTEND": "noninteractive"}, failure="Cannot install QEMU")
