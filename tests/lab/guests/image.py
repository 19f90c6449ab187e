"""The one image that every guest boots: Debian 12 with cloud-init, and Kubernetes waiting on its disk."""

import shutil
from pathlib import Path

from scripts import conda
from scripts.steps import Stamp, run, say
from tests.lab.layout import STATE

FOLDER = STATE / "image"
KERNEL, INITRD, DISK = (FOLDER / name for name in ("vmlinuz", "initrd", "root.raw"))
RECIPE = Path(__file__).with_name("image.sh")
BOOTED = b"guest-has-booted"  # The recipe has cloud-init end with this.

PACKAGES = (
    *("linux-image-cloud-amd64", "tiny-initramfs", "systemd-sysv", "udev", "dbus", "e2fsprogs", "iproute2"),
    *("cloud-init", "openssh-server", "sudo", "python3", "curl", "ca-certificates", "openssl"),
    *("containerd", "runc", "containernetworking-plugins", "iptables", "conntrack", "busybox-static"),
)
# Debian 12's containerd is too old for later releases of Kubernetes.
PROGRAMS = {
    "kubernetes=1.34": (
        *("kubeadm", "kubectl", "kubelet", "kube-proxy"),
        *("kube-apiserver", "kube-controller-manager", "kube-scheduler"),
    ),
    "etcd=3.4": ("etcd",),
}


def _stamp():
    return Stamp(FOLDER, PACKAGES, PROGRAMS, RECIPE.read_text())


def is_built():
    return _stamp().is_current()


def build():
    if is_built():
        return
    shutil.rmtree(FOLDER, ignore_errors=True)
    tree = FOLDER / "tree"
    copies = []
    for spec, names in PROGRAMS.items():
        prefix = conda.install(FOLDER / "conda" / names[0], spec, what=spec)
        copies += [f"--customize-hook=upload '{prefix}/bin/{name}' /usr/local/bin/{name}" for name in names]
    say(f"Lab: building the guests' image in {FOLDER}")
    failure = "Cannot build the guests' image"
    run(
        *("mmdebstrap", "--mode=unshare", "--variant=apt", f"--include={','.join(PACKAGES)}"),
        "--skip=chroot/mount/sys",  # No package's script is to see this machine's devices.
        *(f"--dpkgopt=path-exclude=/usr/share/{folder}/*" for folder in ("doc", "locale", "man")),
        *copies,
        f"--customize-hook={RECIPE}",
        *("bookworm", tree),
        failure=failure,
    )
    (kernel,) = tree.glob("boot/vmlinuz-*")
    kernel.rename(KERNEL)
    (tree / "boot/lab-initrd").rename(INITRD)
    # Or each guest would spend its first minutes on the inode tables.
    run("mke2fs", "-t", "ext4", "-E", "lazy_itable_init=0", "-d", tree, DISK, "8G", failure=failure)
    for folder in (tree, FOLDER / "conda"):
        shutil.rmtree(folder)
    _stamp().write()
