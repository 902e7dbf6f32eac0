"""The studies. Each takes content or the path of a file, and the keywords of `Options`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _engine
from ._engine import Content
from ._lab import Options, make
from ._loading import StrPath, load
from ._results import SweepResult

if TYPE_CHECKING:
    from typing_extensions import Unpack


def loaded(content: Content | StrPath) -> Content:
    return content if isinstance(content, Content) else load(content)


def sweep(content: Content | StrPath, *, each: bool = False, **options: Unpack[Options]) -> SweepResult:
    """Plays one battle with many seeds. With `each`, the result also keeps a row for every battle."""
    own = loaded(content)
    return make(options, lambda lab: _engine.sweep(lab, own, each), lambda output: SweepResult(output, own))
