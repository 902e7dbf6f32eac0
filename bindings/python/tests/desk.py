"""The command, some small battles, and Ctrl-C."""

import json
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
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


def wait_until(holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.02)


@contextmanager
def ctrl_c(when: Callable[[], bool] | None = None) -> Iterator[None]:
    """A thread of Python's sends it, so it never comes unless the interpreter lock is free.

    By default it comes after some work and not after some time, so that a busy machine changes nothing.
    """
    start, is_over = time.process_time(), threading.Event()
    is_due = when or (lambda: time.process_time() > start + 0.3)

    def press() -> None:
        wait_until(lambda: is_over.is_set() or is_due())
        if not is_over.is_set():
            signal.raise_signal(signal.SIGINT)

    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=press).start()
    try:
        yield
    finally:
        is_over.set()
        signal.signal(signal.SIGINT, earlier)
