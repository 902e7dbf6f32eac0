"""Draws the plot of docs/lanchester.md, and prints its table: python benches/lanchester.py FRACAS OUT.png"""

import json
import math
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import matplotlib.pyplot as plt

BATTLE = Path(__file__).parent.parent / "examples" / "lanchester.toml"
RED = 100
TOUGH = ["--set", "units.archer.max_health=50", "--set", "units.archer.dodge_chance=0", "--battles", "100"]


class Point(NamedTuple):
    blue: int
    survivors: float
    margin: float


def measure(fracas: str, flags: list[str]) -> list[Point]:
    vary = ["--vary", "teams.blue.units.0.count=10..100:10", "--team", "red", "--measure", "survivors"]
    result = json.loads(subprocess.check_output([fracas, "curve", str(BATTLE), *vary, *flags, "--json"]))
    found = [(point["at"][0], point["survivors"]) for point in result["points"]]
    return [Point(int(blue), mean["value"], mean["value"] - mean["low"]) for blue, mean in found]


def square_law(blue: float) -> float:
    return math.sqrt(RED**2 - blue**2)


def draw(frail: list[Point], tough: list[Point], path: str) -> None:
    figure, axes = plt.subplots(figsize=(7.2, 4.4), layout="constrained")
    sizes = [step / 4 for step in range(4 * RED + 1)]
    axes.plot(sizes, [square_law(blue) for blue in sizes], color="#222222", linewidth=1, label="square law: √(A² − B²)")
    axes.plot([0, RED], [RED, 0], "--", color="#888888", linewidth=1, label="linear law: A − B")
    for points, marker, colour, label in [
        (frail, "o", "#0072b2", "a hit kills"),
        (tough, "s", "#d55e00", "50 hits kill"),
    ]:
        blues, means, margins = zip(*points, strict=True)
        axes.errorbar(
            blues, means, margins, fmt=marker, markersize=3.5, capsize=4, color=colour, label=f"measured: {label}"
        )
    axes.set(xlabel=f"B: blue archers, against A = {RED} red ones", ylabel="red survivors: mean and 95% interval")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="lower left")
    figure.savefig(path, dpi=100, metadata={"Software": None})


def main(fracas: str, path: str) -> None:
    frail, tough = measure(fracas, ["--battles", "1000"]), measure(fracas, TOUGH)
    draw(frail, tough, path)
    for one, other in zip(frail, tough, strict=True):
        measured = " | ".join(f"{point.survivors:.1f} ± {point.margin:.1f}" for point in (one, other))
        print(f"| {one.blue} | {RED - one.blue} | {square_law(one.blue):.1f} | {measured} |")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
