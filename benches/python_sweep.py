"""Time Python's `sweep` and the command's in turn, and print the ratio. docs/speed.md has the figures.

Usage:  python benches/python_sweep.py [COMMAND]     in an environment with a release wheel of bindings/python
COMMAND is a release build of the command; by default target/release/fracas.

Each side loads the file, plays on every core and gives its JSON. The command also starts its process, which takes a few
milliseconds; starting Python is left out. If Dask is installed, a local cluster that is already running is timed too.
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import nullcontext
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import Any

import fracas

ROOT = Path(__file__).resolve().parents[1]
SWEEPS = {"examples/rockpool/match.toml": 5_000, "examples/skirmish.toml": 20_000}
ROUNDS = 7


def timed(play: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = play()
    return time.perf_counter() - start, result


def compare(command: str, name: str, battles: int, cluster: Any) -> str:
    file = ROOT / name
    line = [command, "sweep", str(file), "--battles", str(battles), "--json"]
    sides = [
        lambda: fracas.sweep(file, battles=battles, cluster=cluster).to_dict(),
        lambda: json.loads(subprocess.run(line, capture_output=True, check=True).stdout),
    ]
    rounds = []
    for number in range(ROUNDS):
        # They take turns to go first.
        order = -1 if number % 2 else 1
        (ours, result), (theirs, told) = [timed(side) for side in sides[::order]][::order]
        if result != told:
            sys.exit(f"the results for {name} differ")
        rounds.append((ours, theirs))
    ratios = [ours / theirs for ours, theirs in rounds]
    seconds = " | ".join(f"{median(column):.2f} s" for column in zip(*rounds, strict=True))
    return f"| {name} | {battles:,} | {seconds} | {median(ratios):.3f} ({min(ratios):.3f} to {max(ratios):.3f}) |"


def main(command: str) -> None:
    for title in ["Python", "Python on Dask"] if find_spec("distributed") else ["Python"]:
        print(f"\n| file | battles | {title} | the command | ratio (least to most) |\n| --- | --- | --- | --- | --- |")
        with nullcontext() if title == "Python" else fracas.local_cluster() as cluster:
            for name, battles in SWEEPS.items():
                print(compare(command, name, battles, cluster), flush=True)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else str(ROOT / "target/release/fracas"))
