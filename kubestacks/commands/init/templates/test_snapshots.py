"""Shows in review what an edit, or a new release of kubestacks, does to the Terraform.

Run it:          kubestacks-python -m unittest discover tests
Accept a change: the same with UPDATE_SNAPSHOTS=1, then read and commit the diff of __snapshots__/
"""

import difflib
import os
import unittest
from pathlib import Path

from stacks.testing import cluster_files, synthesized

PROJECT = Path(__file__).resolve().parents[1]


class Snapshots(unittest.TestCase):
    def test_every_cluster(self) -> None:
        for file in cluster_files(PROJECT / "clusters"):
            with self.subTest(file.name):
                self.compare(
                    synthesized(file), PROJECT / f"__snapshots__/{file.name.partition('.')[0]}.tf.json"
                )

    def compare(self, terraform: str, snapshot: Path) -> None:
        if os.environ.get("UPDATE_SNAPSHOTS") == "1":
            snapshot.parent.mkdir(exist_ok=True)
            snapshot.write_text(terraform, encoding="utf-8")
        if not snapshot.exists():
            self.fail(f"{snapshot.name} is not recorded yet; run this with UPDATE_SNAPSHOTS=1")
        recorded = snapshot.read_text(encoding="utf-8")
        if terraform != recorded:
            diff = difflib.unified_diff(
                recorded.splitlines(True), terraform.splitlines(True), snapshot.name, "now"
            )
            self.fail(f"\n{''.join(diff)}\nIf this is meant, run again with UPDATE_SNAPSHOTS=1")
