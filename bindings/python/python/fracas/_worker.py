"""What runs on a worker of a Dask cluster."""

import time
from functools import lru_cache

from distributed import get_worker

from . import _engine
from ._errors import StudyError


def release() -> str:
    """Processes with the same release play the same battles."""
    return f"Fracas {_engine.VERSION} with rules revision {_engine.RULES_REVISION}"


def refusal(who: str, found: str, wanted: str) -> StudyError:
    return StudyError(f"{who} has {found}, and the study needs {wanted}: install the same wheel everywhere")


def play(wanted: str, parts: list[tuple[bytes, bytes]]) -> tuple[list[bytes], float]:
    """Plays each part on the content of its bundle. Gives their battles, and the seconds that they took."""
    worker = get_worker()
    # It may have joined since the study began.
    if release() != wanted:
        raise refusal(f"the worker {worker.address}", release(), wanted)
    task = worker.state.tasks[worker.get_current_task()]

    def check() -> None:
        # Dask only marks a running task, and one battle may take hours.
        if task.state == "cancelled":
            raise StudyError("the study has been given up")

    start = time.perf_counter()
    played = [_engine.play_part(_content(bundle), part, check) for bundle, part in parts]
    return played, time.perf_counter() - start


@lru_cache(maxsize=8)
def _content(bundle: bytes) -> _engine.Content:
    return _engine.Content.from_bytes(bundle)
