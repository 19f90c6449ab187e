"""Settings for a process that does one job and ends."""

import atexit
import gc
import os


def tune_for_short_run() -> None:
    # Nearly all that we allocate lives to the end, so searching it for garbage is wasted.
    gc.set_threshold(200_000, 100, 100)
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
