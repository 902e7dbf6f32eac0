"""Plays a study's battles on a Dask cluster.

Workers only play ranges of seeds. What comes back is added up here, in the order of the seeds, so neither the
number of workers nor the size of their tasks nor the loss of one can change a result.
"""

import logging
import time
import uuid
import warnings
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import dask
import distributed
from dask.system import CPU_COUNT

from . import _worker
from ._engine import Job
from ._errors import FracasWarning

# Long enough to hide Dask's cost of a task, and short enough to lose little with a worker.
TASK_SECONDS = 0.5
# These two bound the memory: no more battles than their product wait here, for each thread of the cluster.
MOST_BATTLES_IN_A_TASK = 20_000
TASKS_FOR_A_THREAD = 4
POLL_SECONDS = 0.05
FETCH_SECONDS = 10.0
CENSUS_SECONDS = 5.0


@contextmanager
def local(workers: int | None) -> Iterator[distributed.Client]:
    """Worker processes that only this machine can reach."""
    # Even without a dashboard each process has an HTTP server. `LocalCluster` cannot give a worker's an address
    # without also turning its dashboard on, and in older releases one with no address listens on every interface.
    private = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    no_pages: dict[str, list[str]] = {f"distributed.{role}.http.routes": [] for role in ("scheduler", "worker")}
    # A terminal sends Ctrl-C to the workers too, and it is for the study to answer.
    deaf = "import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)"
    options = {"nthreads": 1, "preload": [deaf], "silence_logs": logging.WARNING}
    worker = {"cls": distributed.Nanny, "options": private | options}
    with dask.config.set(no_pages):
        cluster = distributed.SpecCluster(
            scheduler={"cls": distributed.Scheduler, "options": private | {"port": 0}},
            workers=dict.fromkeys(range(workers or CPU_COUNT), worker),
            worker=worker,
            silence_logs=logging.WARNING,
        )
    with cluster, distributed.Client(cluster, set_as_default=False) as client:
        yield client


@contextmanager
def connected(cluster: object) -> Iterator[distributed.Client]:
    """A client that the caller gave stays open."""
    if isinstance(cluster, distributed.Client):
        yield cluster
    elif cluster is True:
        with local(None) as client:
            yield client
    elif (isinstance(cluster, str) and cluster) or hasattr(cluster, "scheduler_address"):
        with distributed.Client(cluster, set_as_default=False) as client:
            yield client
    else:
        raise TypeError(f"cluster must be True, a scheduler's address, or a Dask client or cluster, not {cluster!r}")


@dataclass
class _Task:
    future: "distributed.Future[tuple[list[bytes], float]]"
    jobs: list[int]
    battles: int


class Runner:
    """Serves one study, and learns over its rounds how many battles make a task."""

    def __init__(self, client: distributed.Client) -> None:
        if client.asynchronous or client.status != "running":
            raise ValueError("the Dask client must be open, and not asynchronous")
        self._client = client
        self._task_size = 8
        self._refuse_other_releases()
        self._threads = self._count_threads()
        self._counted_at = time.monotonic()

    def play(self, jobs: list[Job]) -> Generator[tuple[int, bytes] | None, None, None]:
        """Yields each job's index with a batch of its battles, in order, and None whenever it has waited."""
        # Each job that has battles left, with the first of them.
        unsent = deque((index, 0) for index, job in enumerate(jobs) if job.battles)
        battles = sum(job.battles for job in jobs)
        tasks: deque[_Task] = deque()
        try:
            while unsent or tasks:
                threads = self._current_threads()
                while unsent and len(tasks) < TASKS_FOR_A_THREAD * threads:
                    # A small round is still spread over every thread.
                    tasks.append(self._submit(jobs, unsent, min(self._task_size, -(-battles // threads))))
                try:
                    # The first only waits for its end. The second fetches it, which a slow link must have time for.
                    tasks[0].future.exception(timeout=POLL_SECONDS)
                    played, seconds = tasks[0].future.result(timeout=FETCH_SECONDS)
                except distributed.TimeoutError:
                    yield None
                    continue
                task = tasks.popleft()
                task.future.release()
                fitting = int(task.battles * TASK_SECONDS / max(seconds, 1e-6))
                self._task_size = max(1, min(fitting, 8 * self._task_size, MOST_BATTLES_IN_A_TASK))
                yield from zip(task.jobs, played, strict=True)
        finally:
            for task in tasks:
                task.future.release()

    def _submit(self, jobs: list[Job], unsent: deque[tuple[int, int]], most: int) -> _Task:
        """One task may hold the ends of many jobs."""
        indices, parts, battles = [], [], 0
        while unsent and battles < most:
            index, start = unsent.popleft()
            job = jobs[index]
            count = min(job.battles - start, most - battles)
            if start + count < job.battles:
                unsent.appendleft((index, start + count))
            indices.append(index)
            # With its content, a task depends on nothing that a lost worker held.
            parts.append((job.bundle, job.part(start, count)))
            battles += count
        key = f"fracas-{uuid.uuid4().hex}"
        future = self._client.submit(_worker.play, _worker.release(), parts, key=key, fifo_timeout="0ms")
        return _Task(future, indices, battles)

    def _current_threads(self) -> int:
        """Workers come and go. With none, tasks still go out, because a cluster may grow for them."""
        if time.monotonic() - self._counted_at > CENSUS_SECONDS:
            earlier, self._threads, self._counted_at = self._threads, self._count_threads(), time.monotonic()
            if earlier == self._threads == 0:
                warnings.warn("the cluster has no workers, so the study waits for one", FracasWarning, stacklevel=1)
        return max(self._threads, 1)

    def _count_threads(self) -> int:
        return sum(self._client.nthreads().values())

    def _refuse_other_releases(self) -> None:
        # A nested function is sent as its code, so it also runs where Fracas is missing.
        def installed() -> str:
            try:
                from fracas._worker import release
            except ImportError:
                return "no Fracas"
            return release()

        wanted = _worker.release()
        # The scheduler unpickles each task, and so imports Fracas, but plays nothing.
        if self._client.run_on_scheduler(installed) == "no Fracas":
            raise _worker.refusal("the scheduler", "no Fracas", wanted)
        answers: dict[str, Any] = self._client.run(installed, on_error="ignore")
        for address, found in answers.items():
            if found != wanted:
                raise _worker.refusal(f"the worker {address}", found, wanted)
