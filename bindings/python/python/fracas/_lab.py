"""Where and how a study is made."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from importlib.util import find_spec
from typing import TYPE_CHECKING, SupportsIndex, TypedDict, TypeVar

from . import _engine
from ._errors import FracasWarning
from ._result import Interrupted, Result

if TYPE_CHECKING:
    from distributed import Client
    from distributed.deploy.cluster import Cluster

R = TypeVar("R", bound=Result)
S = TypeVar("S")


class Options(TypedDict, total=False):
    """The keywords that every study takes. No result depends on the last three."""

    battles: SupportsIndex | None
    """How many battles to play for each figure."""
    precision: float | None
    """Or: play until each 95% interval reaches no further than this. 0.005 is half a point of a rate."""
    seed: SupportsIndex | str | None
    """The first seed. By default it is the content's."""
    threads: SupportsIndex | None
    """How many threads of this machine play. By default one for each core."""
    cluster: bool | str | Client | Cluster | None
    """Play on Dask: True for a local cluster, or a scheduler's address, a client or a cluster."""
    progress: Callable[[int, int], object] | None
    """Called now and then, on the caller's thread, with the battles played and a guess at all that will be."""


def local_cluster(workers: int | None = None) -> AbstractContextManager[Client]:
    """Starts worker processes that only this machine can reach, one for each core by default, for a `with` block."""
    if workers is not None and workers < 1:
        raise ValueError("workers must be at least 1")
    _require_dask()
    from . import _dask

    return _dask.local(workers)


def _require_dask() -> None:
    if find_spec("distributed") is None:
        raise ImportError("a cluster needs Dask: pip install 'dask[distributed]'")


def make(
    wrap: Callable[[_engine.Output, S], R], source: S, options: Options, play: Callable[[_engine.Lab], _engine.Output]
) -> R:
    """Plays a study here or on a cluster, and warns or raises as its result asks."""
    if unknown := sorted(options.keys() - Options.__optional_keys__):
        hint = "; overrides and matches go to fracas.load(file, set=...)" if unknown[0] in ("set", "match") else ""
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}{hint}")
    seed, battles, precision = options.get("seed"), options.get("battles"), options.get("precision")
    threads, cluster, progress = options.get("threads"), options.get("cluster"), options.get("progress")
    if progress is not None and not callable(progress):
        raise TypeError("progress must be a function of two numbers")

    # Made first, so that a wrong argument is refused before a cluster starts.
    lab = _engine.Lab(seed, battles, precision, threads, None, progress)
    with ExitStack() as stack:
        if cluster is not None and cluster is not False:
            if threads is not None:
                raise ValueError("give threads or cluster, not both")
            _require_dask()
            from . import _dask

            runner = _dask.Runner(stack.enter_context(_dask.connected(cluster)))
            lab = _engine.Lab(seed, battles, precision, None, runner.play, progress)
        output = play(lab)

    result, raised = wrap(output, source), output["raised"]
    if isinstance(raised, KeyboardInterrupt):
        raise Interrupted(result) from None
    if raised is not None:
        raise raised
    for warning in result._warnings():
        warnings.warn(warning, FracasWarning, stacklevel=3)
    return result
