"""A wrong argument raises an ordinary exception. A panic is no `Exception`, so it would fail these tests."""

import contextlib
import math
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import fracas
from desk import DRILL
from fracas import Battle, Command

LOOP: list[object] = []
LOOP.append(LOOP)
ODD: list[object] = [None, True, -1, 0, 2**32 - 1, 2**63, 2**64 - 1, 10**30, 0.5, 65536, -65536, 1e12, 1e300]
ODD += [math.nan, math.inf, "", "\0", "\ud800", "骑士", b"x", (), (1,), [None], {1: 2}, LOOP, np.zeros((2, 2)), object]


def battle() -> Battle:
    return Battle(fracas.load_toml(DRILL))


def obey(command: Command) -> None:
    played = Battle(fracas.load_toml(DRILL, set={"teams.left.units.0.player": 0, "units.archer.move_speed": 3}))
    played.queue(command)
    played.trace(3)
    Battle.from_bytes(played.to_bytes()).state()


CALLS: list[Callable[[Any], object]] = [
    lambda odd: fracas.load(odd),
    lambda odd: fracas.load({"units": odd}),
    lambda odd: fracas.load_toml(odd),
    lambda odd: fracas.load_toml(DRILL, set=odd),
    lambda odd: fracas.load_toml(DRILL, set={"units.troll.armor": odd}),
    lambda odd: fracas.load_toml(DRILL, files={odd: odd}),
    lambda odd: fracas.Content.from_bytes(odd),
    lambda odd: Battle(odd),
    lambda odd: Battle(battle().content, odd).run(),
    lambda odd: Battle.from_bytes(odd),
    lambda odd: Battle.load(odd),
    lambda odd: battle().run(odd),
    lambda odd: battle().trace(odd),
    lambda odd: battle().unit(odd),
    lambda odd: battle().offer(odd),
    lambda odd: battle().state(stats=[odd]),
    lambda odd: battle().queue(Command.pause(), odd, issuer=odd),
    lambda odd: battle().restore(odd),
    lambda odd: battle().save(odd),
    lambda odd: obey(Command.spawn(odd, odd, (1, 1), name=odd)),
    lambda odd: obey(Command.spawn("left", "troll", (odd, odd))),
    lambda odd: obey(Command.spawn("left", "troll", (1, 1), count=odd)),
    lambda odd: obey(Command.spawn("left", "troll", (1, 1), scatter=odd)),
    lambda odd: obey(Command.spawn("left", "troll", (1, 1), stats={"radius": odd, "move_speed": odd})),
    lambda odd: obey(Command.input(odd, cast=odd)),
    lambda odd: obey(Command.input(0, move=(odd, odd), aim=(odd, 1))),
    lambda odd: obey(Command.move_to("ada", (odd, odd))),
    lambda odd: obey(Command.move_to("ada", odd)),
    lambda odd: obey(Command.attack("ada", odd)),
    lambda odd: obey(Command.give(odd, odd)),
]


@pytest.mark.parametrize("call", CALLS)
def test_no_argument_causes_a_panic(call: Callable[[Any], object]) -> None:
    for odd in ODD:
        with contextlib.suppress(TypeError, ValueError, KeyError, OSError, fracas.FracasError):
            call(odd)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: fracas.load(DRILL), ValueError, "load_toml"),
        (lambda: fracas.load("none.toml"), fracas.LoadError, "none.toml"),
        (lambda: Battle(fracas.load({"units": {"troll": {}}})), fracas.LoadError, "has no teams"),
        (lambda: Battle(battle().content, -1), ValueError, "from 0 to 18446744073709551615, not -1"),
        (lambda: Battle(battle().content, "seven"), ValueError, "not a seed"),
        (lambda: battle().unit("bo"), KeyError, 'no unit is called "bo"'),
        (lambda: battle().state(stats=["armour"]), ValueError, 'no stat is called "armour"'),
        (lambda: Command.input(256), ValueError, "from 0 to 255"),
        (lambda: Command.input(0, move=(1, 0), left=True), ValueError, "not both"),
        (lambda: Command.move_to(0, (math.nan, 0)), ValueError, "nan: not a decimal number"),
        (lambda: Command.move_to(0, (1e9, 0)), ValueError, "too large"),
    ],
)
def test_a_refusal_says_why(call: Callable[[], object], error: type[Exception], words: str) -> None:
    with pytest.raises(error, match=words):
        call()
