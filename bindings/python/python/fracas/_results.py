"""Each study's own fields."""

from __future__ import annotations

from . import _engine, fields
from ._engine import Content
from ._result import Result
from ._table import Table


class SweepResult(Result):
    """Who wins one battle, and how long it takes."""

    wins: dict[str, int]
    draws: int
    timeouts: int
    ongoing: int
    win_rate: dict[str, float]
    win_interval: dict[str, list[float]]
    ticks: int
    unit_ticks: int
    tick_rate: int
    outcomes: list[fields.Outcome]
    waves: list[fields.Wave]
    length: fields.Length
    notable: dict[str, fields.Watch | None]
    lengths: list[list[int]]

    def __init__(self, output: _engine.Output, content: Content) -> None:
        super().__init__(output, content)
        self._each = None if output["each"] is None else Table(output["each"])

    @property
    def each(self) -> Table:
        """A row for each battle."""
        if self._each is None:
            raise AttributeError("a sweep keeps its battles only with each=True")
        return self._each

    def _warnings(self) -> list[str]:
        found = super()._warnings()
        if self.ongoing:
            found.append(f"{self.ongoing:,} of the battles ended paused for good")
        if self.timeouts == self.battles:
            found.append("every battle timed out")
        return found
