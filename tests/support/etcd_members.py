"""Real etcd members on loopback, one for each host that asks for one."""

import json
import shutil
import socket
import subprocess
import threading
from contextlib import suppress

import requests

from tests.lab.kubernetes.programs import running
from tests.lab.kubernetes.waiting import wait_until


class EtcdMembers:
    def __init__(self, folder, cleanup):
        self._folder, self._cleanup = folder, cleanup
        self.peers, self.clients, self._running = {}, {}, {}
        self._starts = 0

    def start(self, name):
        """With no data, as a new member, or with its data if it is one already."""
        if name in self.listed():
            self._run(name)
            return
        self._starts += 1
        with socket.create_server(("127.0.0.1", 0)) as peer, socket.create_server(("127.0.0.1", 0)) as client:
            self.peers[name], self.clients[name] = (
                f"http://127.0.0.1:{each.getsockname()[1]}" for each in (peer, client)
            )
        shutil.rmtree(self._folder / name, ignore_errors=True)
        if others := self.listed():
            # etcd refuses for 5 s after the last member came.
            add = ("member", "add", name, f"--peer-urls={self.peers[name]}")
            wait_until(lambda: self._etcdctl(*add).returncode == 0, f"etcd takes {name}")
        cluster = ",".join(f"{each}={self.peers[each]}" for each in (*others, name))
        self._run(
            name, f"--initial-cluster={cluster}", f"--initial-cluster-state={'existing' if others else 'new'}"
        )

    def stop(self, name):
        if member := self._running.pop(name, None):
            member.__exit__(None, None, None)

    def remove(self, name):
        """True once it is out."""
        id = self.listed().get(name)
        return not id or self._etcdctl("member", "remove", f"{id:x}").returncode == 0

    def listed(self):
        """The members' ids."""
        answer = self._etcdctl("member", "list", "-w", "json") if self._running else None
        members = json.loads(answer.stdout)["members"] if answer and answer.returncode == 0 else []
        ids = {member["peerURLs"][0]: member["ID"] for member in members}
        return {name: ids[peer] for name, peer in self.peers.items() if peer in ids}

    def is_up(self, name):
        with suppress(requests.RequestException, KeyError), requests.Session() as session:
            session.trust_env = False
            return session.get(f"{self.clients[name]}/version", timeout=20).ok
        return False

    def record_most_down(self):
        """Returns a function that says how many have been down at once since now."""
        names, counts, over = list(self.peers), [0], threading.Event()

        def watch():
            while not over.wait(0.2):
                counts.append(sum(not self.is_up(name) for name in names))

        def most():
            over.set()
            return max(counts)

        threading.Thread(target=watch, daemon=True).start()
        self._cleanup.callback(over.set)
        return most

    def _run(self, name, *options):
        peer, client = self.peers[name], self.clients[name]
        command = [
            *("etcd", "--unsafe-no-fsync", f"--name={name}", f"--data-dir={name}", *options),
            *(f"--listen-peer-urls={peer}", f"--initial-advertise-peer-urls={peer}"),
            *(f"--listen-client-urls={client}", f"--advertise-client-urls={client}"),
        ]
        self._running[name] = running(command, self._folder / f"{name}.{self._starts}.log")
        check = self._running[name].__enter__()
        self._cleanup.callback(self.stop, name)
        wait_until(lambda: self.is_up(name), f"etcd runs on {name}", [check])

    def _etcdctl(self, *arguments):
        endpoints = ",".join(self.clients[name] for name in self._running)
        command = ["etcdctl", f"--endpoints={endpoints}", *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=False)
