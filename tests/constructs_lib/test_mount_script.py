"""The mount script, with the real blkid and mkfs. Files stand in for disks, and a log for `mount`."""

import os
import shutil
import subprocess
import threading

import pytest

from constructs_lib.boot.mounts import mount_script
from tests.conftest import need

pytestmark = pytest.mark.slow
A, B = "aaaaaaaa-1111-4111-8111-111111111111", "bbbbbbbb-2222-4222-8222-222222222222"


class Server:
    def __init__(self, folder):
        self.root, self.log = folder / "root", folder / "mounted"
        self.disks = self.root / "dev/disk/by-id"
        for each in (self.disks, self.root / "etc", folder / "bin"):
            each.mkdir(parents=True)
        # The top folder of a new file system has this mode.
        logged = f'printf "%s\\n" "${{1##*/}}" "$2" >>{self.log}'
        (folder / "bin/mount").write_text(f'#!/bin/sh\n{logged}\nchmod 00755 "$2"\n')
        (folder / "bin/mount").chmod(0o755)
        self.path = f"{folder / 'bin'}:{os.environ['PATH']}"

    def attach(self, name, content=b""):
        draft = self.root / "draft"
        draft.write_bytes(content)
        os.truncate(draft, 16 * 2**20)
        return draft.rename(self.disks / name)

    def boot(self, *arguments, patience=0):
        variables = {"PATH": self.path, "MOUNT_ROOT": str(self.root), "MOUNT_PATIENCE": str(patience)}
        command = ["sh", "-c", mount_script(), "mount.sh", *arguments]
        return subprocess.run(command, env=variables, capture_output=True, text=True, check=False)

    def rebuild(self):
        shutil.rmtree(self.root / "etc")
        self.log.unlink()

    @property
    def mounted(self):
        lines = self.log.read_text().replace(str(self.root), "").splitlines() if self.log.exists() else []
        return list(zip(lines[::2], lines[1::2], strict=True))


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}:/usr/sbin:/sbin")
    need("blkid", "mkfs.ext4", "debugfs", "findmnt")
    return Server(tmp_path)


def printed(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize(
    "name", [f"virtio-{A[:20]}", f"scsi-0QEMU_QEMU_HARDDISK_{A}", f"wwn-0x{A.replace('-', '')}"]
)
def test_two_disks_of_one_size_are_told_apart_by_id(server, name):
    disks = [server.attach(f"virtio-{B[:20]}"), server.attach(name)][::-1]
    odd = '/srv/it\'s "$(x)" 5% \\040'

    assert server.boot(A, "/var/lib/etcd", B, odd).returncode == 0

    assert server.mounted == [(name, "/var/lib/etcd"), (f"virtio-{B[:20]}", odd)]
    for disk, path in zip(disks, ("/var/lib/etcd", odd), strict=True):
        source = f"UUID={printed('blkid', '-p', '-o', 'value', '-s', 'UUID', disk).strip()}"
        entry = printed(
            "findmnt", "--tab-file", server.root / "etc/fstab", "--source", source, "-nlo", "TARGET"
        )
        assert entry == f"{path}\n"
    unit = (server.root / f"etc/systemd/system/kubelet.service.d/volume-{B}.conf").read_text()
    assert unit == '[Unit]\nRequiresMountsFor="/srv/it\'s \\"$(x)\\" 5%% \\\\040"\n'


def test_a_rebuild_formats_nothing_and_a_reboot_does_nothing(server):
    disk = server.attach(f"virtio-{A[:20]}")
    (server.root / "data").mkdir()
    (server.root / "data/from-the-image").write_text("kept")
    server.boot(A, "/data")
    formatted = disk.read_bytes()
    server.rebuild()

    assert [server.boot(A, "/data").returncode for _ in range(2)] == [0, 0]

    assert disk.read_bytes() == formatted
    assert printed("debugfs", "-R", "cat from-the-image", disk) == "kept"
    assert len(server.mounted) == len((server.root / "etc/fstab").read_text().splitlines()) == 1


def test_a_new_volume_takes_over_its_folders_mode(server):
    server.attach(f"virtio-{A[:20]}")
    (server.root / "tmp").mkdir()
    (server.root / "tmp").chmod(0o1777)

    server.boot(A, "/tmp")

    assert (server.root / "tmp").stat().st_mode & 0o7777 == 0o1777


def test_a_boot_does_not_wait_for_a_volume_that_was_taken_away(server):
    disk = server.attach(f"virtio-{A[:20]}")
    server.boot(A, "/data")
    disk.unlink()
    (server.root / "etc/fstab").write_text("")

    assert server.boot(A, "/data").returncode == 0


PARTITIONED = bytes(446) + b"\0\0\0\0\x83\0\0\0" + (2048).to_bytes(4, "little") * 2 + bytes(48) + b"\x55\xaa"
ENCRYPTED = b"LUKS\xba\xbe\x00\x01"


@pytest.mark.parametrize("content", [PARTITIONED, ENCRYPTED], ids=["partitioned", "encrypted"])
def test_a_disk_with_other_data_is_left_alone(server, content):
    disk = server.attach(f"virtio-{A[:20]}", content)
    before = disk.read_bytes()

    result = server.boot(A, "/data")

    assert (result.returncode, server.mounted, disk.read_bytes() == before) == (1, [], True)
    assert "holds data but no file system" in result.stderr


def test_it_waits_for_a_late_volume_and_names_a_missing_one(server):
    threading.Timer(0.3, server.attach, [f"virtio-{A[:20]}"]).start()

    assert server.boot(A, "/data", patience=60).returncode == 0
    result = server.boot(B, "/other")

    assert (result.returncode, server.mounted) == (1, [(f"virtio-{A[:20]}", "/data")])
    assert f"volume {B} was not attached" in result.stderr
