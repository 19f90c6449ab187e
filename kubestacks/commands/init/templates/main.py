"""The CDKTF app: one stack for each file in `clusters/`."""

import sys
from pathlib import Path

from stacks.app import main

sys.exit(main(Path(__file__).parent / "clusters"))
