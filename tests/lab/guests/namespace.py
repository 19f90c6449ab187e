"""A network namespace. Whatever sets up links, routes or filters goes through here, so none can miss it."""

import subprocess

from scripts.steps import BIN


def run(*command, input=None):
    """What goes wrong goes to our own standard error, which is the log."""
    subprocess.run([str(word) for word in command], input=input or "", text=True, check=True)


class Namespace:
    def __init__(self, name):
        self.name = name
        self.enter = ("nsenter", f"--net=/run/netns/{name}")

    def create(self, *settings):
        run("ip", "netns", "add", self.name)
        run(*self.enter, "sysctl", "--quiet", "--ignore", "net.ipv6.conf.default.disable_ipv6=1", *settings)
        self.ip("link set lo up")
        return self

    def delete(self):
        run("ip", "netns", "delete", self.name)

    def ip(self, *commands):
        if commands:
            run(*self.enter, "ip", "-batch", "-", input="\n".join(commands) + "\n")

    def nft(self, script):
        run(*self.enter, BIN / "nft", "--file", "-", input=script)
