"""Times a command by the CPU clock, which leaves out what other programs took."""

import resource
import subprocess
from pathlib import Path


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: list[str], folder: Path | None = None) -> tuple[str, float]:
    """What the command printed, and the seconds that it and its own children took."""
    before = children_seconds()
    output = subprocess.check_output(command, cwd=folder, text=True)
    return output, children_seconds() - before
