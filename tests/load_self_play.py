"""Loads what `self_play --out` writes, as a user would. The argument is the example's binary."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy
from safetensors import safe_open
from safetensors.numpy import load_file


def load(spec: str) -> dict[str, numpy.ndarray]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.safetensors")
        options = ["--games", "3", "--iterations", "30", "--out", str(path)]
        subprocess.run([sys.argv[1], spec, *options], check=True)
        data = load_file(path)
        with safe_open(path, "numpy") as file:
            action_count = int(file.metadata()["action_count"])
    assert len({len(tensor) for tensor in data.values()}) == 1
    assert set(data["games"]) == {0, 1, 2}
    assert numpy.allclose(data["policies"].sum(axis=1), 1)
    assert 0 <= data["actions"].min() and data["actions"].max() < action_count
    return data


go = load("go:size=5")
assert go["observations"].shape[2:] == (5, 5)
# Black's first stone is where its action says, in the plane of seat 0's stones.
assert list(numpy.flatnonzero(go["observations"][1, 0])) == [go["actions"][0, 0]]
for game in range(3):
    black, white = (go["results"][(go["games"] == game) & (go["seats"] == s)] for s in (0, 1))
    assert set(black) == set(-white) and set(black) in ({1}, {-1})

hearts = load("hearts:target=1")
assert hearts["observations"].ndim == 2 and set(hearts["seats"]) == {0, 1, 2, 3}
