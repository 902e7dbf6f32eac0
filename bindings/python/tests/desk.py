"""The command, some small battles, and Ctrl-C."""

import json
import os
import signal
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
COMMAND = os.environ.get("FRACAS_COMMAND", str(ROOT / "target/debug/fracas"))
MATCH = "examples/rockpool/match.toml"

# Ten hits, one a second from tick 0, kill the troll in tick 270.
DRILL = """
units.archer = { attack_damage = 10, attack_range = 20 }
units.troll = {}
teams.left.units = [{ unit = "archer", name = "ada", at = [10, 16] }]
teams.right.units = [{ unit = "troll", name = "grum", at = [14, 16] }]
"""

# Two crowds that heal faster than they hurt. It would take many minutes.
ENDLESS = """
rules.time_limit = 1000000
units.monk = { attack_damage = 1, attack_range = 30, health_regen = 1000, dodge_chance = 0.5 }
teams.left.units = [{ unit = "monk", at = [10, 16], count = 50 }]
teams.right.units = [{ unit = "monk", at = [22, 16], count = 50 }]
"""


def command(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([COMMAND, *arguments], capture_output=True, encoding="utf-8", check=False, timeout=300)


def command_json(*arguments: str) -> Any:
    done = command(*arguments, "--json")
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


@contextmanager
def ctrl_c_after(seconds: float) -> Iterator[None]:
    """A thread of Python's sends it, so it never comes unless the interpreter lock is free."""
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(seconds, signal.raise_signal, [signal.SIGINT])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, earlier)
