"""The types of the dictionaries inside results. Shares and rates are from 0 to 1."""

from typing import TypedDict


class Estimate(TypedDict):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float


class Watch(TypedDict):
    """One battle of a study, for `Result.battle` and `Result.command`."""

    seed: str
    match: list[str] | None
    counts: list[int] | None
    swapped: bool
    set: list[str]


class Fault(TypedDict):
    message: str
    battles: int
    watch: Watch


class _Part(TypedDict):
    battles: int
    rate: Estimate
    watch: Watch | None


class Outcome(_Part):
    outcome: str
    team: str | None


class Wave(_Part):
    wave: int


class Length(TypedDict):
    """In ticks."""

    mean: float
    mean_interval: list[float]
    shortest: int
    median: int
    longest: int
