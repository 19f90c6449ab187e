"""Real SSH servers of the test's own on loopback, and an `ssh` that knows no others."""

import os
import pwd
import shlex
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from scripts.steps import BIN, TOOLS
from tests.conftest import cannot_run, need

USER = "ubuntu"
ADDRESSES = [f"127.0.0.{last}" for last in range(1, 6)]
NSS_WRAPPER = BIN / "libnss_wrapper.so"
# Runs the command on the files of one server.
SUDO = """[ "$1" = -n ] && shift
[ -e "$ROOT/no-sudo" ] && { echo "sudo: a password is required" >&2; exit 1; }
[ "$1" = sh ] && { sed -E "s#([ =])/(etc|run|var)/#\\1$ROOT/\\2/#g" | sh; exit; }
exec "$1" "$ROOT$2"
"""
# Whatever address it is given, for the host itself or for the next hop, it stays on loopback.
REROUTE = """for word; do
  shift
  [ "$last" = -W ] && word=127.0.0.1:${word##*:}
  set -- "$@" "$word"
  last=$word
done
set -- -o HostName=127.0.0.1 "$@"
"""


def make_key(path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


def script(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}")
    path.chmod(0o755)


@contextmanager
def ssh_network():
    need("ssh", "sshd")
    if not NSS_WRAPPER.exists():
        cannot_run("nss_wrapper is not installed; run `make test-tools`")
    # Not pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="kubestacks-ssh-") as name, ExitStack() as cleanup:
        yield Network(Path(name), cleanup)


class Network:
    """Every host is on loopback, on a port that the client's config gives for its name."""

    def __init__(self, folder, cleanup):
        self.folder = folder
        self.config = folder / "ssh_config"
        self._cleanup = cleanup
        self._servers = {}
        self._ports = {}
        # As root, sshd would need an account and a folder of the system's.
        account = pwd.getpwnam("nobody") if os.geteuid() == 0 else None
        self._uid, self._gid = (account.pw_uid, account.pw_gid) if account else (os.getuid(), os.getgid())
        self._user = {"user": self._uid, "group": self._gid, "extra_groups": []} if account else {}
        self._sshd = self._runnable_sshd()
        shutil.copy(NSS_WRAPPER, folder)
        (folder / "passwd").write_text(f"{USER}:*:{self._uid}:{self._gid}::{folder}:/bin/sh\n")
        (folder / "group").write_text(f"{USER}:x:{self._gid}:\n")
        script(folder / "remote/sudo", SUDO)
        client = shlex.join([shutil.which("ssh"), "-F", str(self.config)])
        self._client = f'exec {client} "$@"\n'
        script(folder / "bin/ssh", self._client)
        self.environment = {"PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"}

    def start(self, name, public_key, address=None):
        """Boots the host, with a new host key. Returns the folder that its `sudo` takes for /.

        With one of `ADDRESSES`, the client knows it by that too. It takes the address and port
        over from any host that had them, whose open connections live on.
        """
        root = self.folder / name
        shutil.rmtree(root, ignore_errors=True)
        root.mkdir()
        shutil.copy(public_key, root / "authorized_keys")
        make_key(root / "host_key")
        if address in self._ports:
            self._stop(address)
        else:
            self._reserve(address or name, address or ADDRESSES[0]).close()
        self._route(name, self._ports[address or name])
        (root / "config").write_text(self._server_config(name, root, address or ADDRESSES[0]))
        for path in (self.folder, *self.folder.rglob("*")):
            with suppress(FileNotFoundError):  # Other hosts may be at work.
                os.lchown(path, self._uid, self._gid)
        environment = {
            "LD_PRELOAD": str(self.folder / NSS_WRAPPER.name),
            "NSS_WRAPPER_PASSWD": str(self.folder / "passwd"),
            "NSS_WRAPPER_GROUP": str(self.folder / "group"),
        }
        command = [self._sshd[0], "-D", "-e", "-f", root / "config", *self._sshd[1:]]
        with (root / "log").open("w") as log:
            server = subprocess.Popen(command, cwd=root, env=environment, stderr=log, **self._user)
        self._servers[address or name] = self._cleanup.enter_context(server)
        self._cleanup.callback(server.terminate)
        deadline = time.monotonic() + 30
        while "Server listening" not in self.log(name):
            assert server.poll() is None, self.log(name)
            assert time.monotonic() < deadline, self.log(name)
            time.sleep(0.02)
        return root

    def reroute(self):
        """From now on the hosts may have any addresses, as the lab's have."""
        script(self.folder / "bin/ssh", REROUTE + self._client)

    def alias(self, name, addresses):
        for address in addresses:
            self._route(address, self._ports[name])

    def down(self, name):
        """Stops the host if it runs, and holds its port so that nothing else can answer there."""
        self._stop(name)
        self._reserve(name, ADDRESSES[0])

    def log(self, name):
        return (self.folder / name / "log").read_text()

    def _stop(self, name):
        if server := self._servers.pop(name, None):
            server.terminate()
            server.wait()

    def _reserve(self, name, address):
        holder = self._cleanup.enter_context(socket.socket())
        holder.bind((address, 0))
        self._route(name, holder.getsockname()[1])
        return holder

    def _route(self, name, port):
        self._ports[name] = port
        hosts = "".join(f"Host {host}\n  Port {port}\n" for host, port in self._ports.items())
        (draft := self.config.with_suffix(".new")).write_text(
            f"UserKnownHostsFile {self.folder}/known_hosts\nGlobalKnownHostsFile none\n"
            f"IdentityAgent none\nIdentityFile none\n{hosts}"
            f"Host * {' '.join(f'!{host}' for host in self._ports)}\n  ProxyCommand false\n"
        )
        draft.replace(self.config)

    def _server_config(self, name, root, address):
        return (
            f"ListenAddress {address}:{self._ports[name]}\nHostKey {root}/host_key\nPidFile none\n"
            f"AuthorizedKeysFile {root}/authorized_keys\nAuthenticationMethods publickey\nStrictModes no\n"
            f"PermitOpen {' '.join(f'{to}:*' for to in ADDRESSES)}\nSubsystem sftp internal-sftp\n"
            f"SetEnv ROOT={root} PATH={self.folder}/remote:/usr/bin:/bin\n"
        )

    def _runnable_sshd(self):
        """The checkout may be closed to `nobody`, so an sshd that lives there is copied."""
        sshd = Path(shutil.which("sshd")).resolve()
        if not (self._user and sshd.is_relative_to(TOOLS.resolve())):
            return [sshd]
        prefix, copy = sshd.parent.parent, self.folder / "openssh"
        for pattern in ("*bin/sshd", "libexec/sshd-*", "lib/*.so.*"):
            for file in prefix.glob(pattern):
                (copy / file.parent.name).mkdir(parents=True, exist_ok=True)
                shutil.copy(file, copy / file.parent.name, follow_symlinks=False)
        helpers = [f"-oSshd{file.name[5:]}Path={file}" for file in copy.glob("libexec/sshd-*")]
        return [copy / sshd.relative_to(prefix), *helpers]
