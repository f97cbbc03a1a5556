"""Prints the CPU seconds of a clean build of a small program, beside one that uses shakmaty.

Each program counts the moves of the start of chess, and one also reads PGN. The builds are
interleaved, and the median counts. The argument is the number of rounds, which is 5 by default.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from cpu_time import timed

LIBRARY = f"path = '{Path(__file__).resolve().parents[2]}'"
COUNT = """use ludorum::prelude::*;
    println!("{}", ludorum::chess::Position::default().legal_moves().len());"""
READ = """for record in ludorum::records::pgn::Reader::new(std::io::stdin().lock()) {
        println!("{}", record.unwrap().final_position().unwrap());
    }"""
PEER = """use shakmaty::Position;
    println!("{}", shakmaty::Chess::default().legal_moves().len());"""
PROGRAMS = {
    "shakmaty 0.30.1": ("shakmaty = '=0.30.1'", PEER),
    "default": (f"ludorum = {{ {LIBRARY} }}", COUNT),
    "std and pgn": (
        f"ludorum = {{ {LIBRARY}, default-features = false, features = ['std', 'pgn'] }}",
        READ,
    ),
    "std": (f"ludorum = {{ {LIBRARY}, default-features = false, features = ['std'] }}", COUNT),
}


def write_package(folder: Path, dependency: str, body: str) -> Path:
    (folder / "src").mkdir(parents=True)
    package = "[package]\nname = 'small'\nedition = '2024'\n"
    (folder / "Cargo.toml").write_text(f"{package}[dependencies]\n{dependency}\n")
    (folder / "src" / "main.rs").write_text(f"fn main() {{\n    {body}\n}}\n")
    timed(["cargo", "fetch", "--quiet"], folder)
    return folder


def clean_build(folder: Path, profile: str) -> float:
    # A crate from a registry is never built incrementally, and one from a path would be.
    options = ["--profile", profile, "--config", "build.incremental=false", "--target-dir", "out"]
    seconds = timed(["cargo", "build", "--quiet", "--offline", *options], folder)[1]
    shutil.rmtree(folder / "out")
    return seconds


def main() -> None:
    rounds = int(sys.argv[1]) if sys.argv[1:] else 5
    with tempfile.TemporaryDirectory() as scratch:
        folders = [write_package(Path(scratch, name), *it) for name, it in PROGRAMS.items()]
        for profile in ("dev", "release"):
            times = [[clean_build(folder, profile) for folder in folders] for _ in range(rounds)]
            medians = [median(column) for column in zip(*times, strict=True)]
            for name, seconds in zip(PROGRAMS, medians, strict=True):
                ratio = seconds / medians[0]
                print(f"{profile:<8} {name:<16} {seconds:6.1f} s {ratio:6.2f}x", flush=True)


if __name__ == "__main__":
    main()
