"""Prints the speed of every game's perft and playouts over that of release 0.1.0.

Both sides are their own `perft` and `playouts` examples, built for the default target. Runs are
interleaved and timed by the CPU clock, and the best counts. Words on the command line choose the
rows whose names contain one of them.
"""

import re
import subprocess
import sys
from pathlib import Path

from cpu_time import timed

ROOT = Path(__file__).resolve().parents[2]
MATCHES = ROOT / "benches" / "peers" / "matches"
ROUNDS = 7
LEAST_SECONDS = 0.08
CHESS = {
    "start": (6, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    "Kiwipete": (5, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
    "middlegame": (5, "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"),
    "endgame": (7, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
}
OPTIONS = ["go:size=9", "deuces:players=2", "deuces:decks=8", "deuces:decks=8,players=2"]


def build(package: Path) -> Path:
    target = package / "target"
    command = "cargo build --quiet --release --example perft --example playouts --target-dir"
    subprocess.run([*command.split(), target], cwd=package, check=True)
    return target / "release" / "examples"


def nodes_a_second(examples: Path, arguments: list[str]) -> float:
    output, seconds = timed([str(examples / arguments[0]), *arguments[1:]])
    return int(re.findall(r"nodes=(\d+)", output)[0]) / seconds


def long_enough(examples: Path, program: str, spec: str) -> list[str]:
    """The least depth, or about the least number of games, that takes long enough to time."""
    size = 1
    while timed([str(examples / program), spec, str(size)])[1] < LEAST_SECONDS:
        size = size + 1 if program == "perft" else size * 2
    return [program, spec, str(size)]


def compare(name: str, sides: list[tuple[Path, list[str]]]) -> None:
    rounds = [[nodes_a_second(*side) for side in sides] for _ in range(ROUNDS)]
    ours, theirs = (max(speeds) / 1e6 for speeds in zip(*rounds, strict=True))
    print(f"{name:<44} {ours:9.3f} M/s  0.1.0 {theirs:9.3f} M/s {ours / theirs:7.2f}x", flush=True)


def is_chosen(name: str) -> bool:
    return any(word in name for word in sys.argv[1:] or [""])


def main() -> None:
    subprocess.run(MATCHES / "unpack-release", check=True)
    release = MATCHES / "target" / "0.1.0"
    builds = [build(ROOT), build(release)]
    for place, (depth, fen) in CHESS.items():
        if is_chosen(name := f"perft {depth}, chess, {place}"):
            compare(name, [(it, ["perft", "chess", str(depth), fen]) for it in builds])
    games = sorted(path.stem for path in (release / "docs" / "images").glob("*.svg"))
    for spec in games + OPTIONS:
        if is_chosen(name := f"perft, {spec}"):
            same_tree = long_enough(builds[1], "perft", spec)
            compare(name, [(it, same_tree) for it in builds])
        if is_chosen(name := f"playouts, {spec}"):
            compare(name, [(it, long_enough(it, "playouts", spec)) for it in builds])


if __name__ == "__main__":
    main()
