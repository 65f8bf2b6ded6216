"""Run tasks in parallel, keeping few frameworks in memory at a time."""

import os
import queue
import threading
from collections import deque
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field

import psutil

from errbook.model import Run
from errbook.verify.plan import Task
from errbook.verify.runner import Group, Runner

_BYTES_PER_JOB = 2_000_000_000


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(cores, psutil.virtual_memory().total // _BYTES_PER_JOB))


@dataclass
class _Lane:
    """The tasks of one group."""

    waiting: deque[Task] = field(default_factory=deque)
    running: int = 0
    is_forked: bool = True

    @property
    def cost_of_joining(self) -> float:
        return self.running / len(self.waiting) if self.is_forked else 0


def in_parallel(runner: Runner, tasks: Sequence[Task], jobs: int) -> Generator[tuple[Task, list[Run]], None, None]:
    """As they finish. Closing the generator, as Ctrl-C does, ends those that are running."""
    lanes: dict[Group, _Lane] = {}
    for task in tasks:
        group = runner.group_of(task)
        lanes.setdefault(group, _Lane(is_forked=bool(group[1]))).waiting.append(task)
    turn, finished = threading.Lock(), queue.SimpleQueue[tuple[Task, list[Run]] | BaseException]()

    def take() -> tuple[Group, _Lane, Task] | None:
        with turn:
            open_lanes = [(group, lane) for group, lane in lanes.items() if lane.waiting]
            if not open_lanes:
                return None
            # A second thread in one lane costs a second import, so it joins the lane with most to do, and only last.
            group, lane = min(open_lanes, key=lambda each: each[1].cost_of_joining)
            lane.running += 1
            return group, lane, lane.waiting.popleft()

    def work() -> None:
        try:
            while taken := take():
                group, lane, task = taken
                finished.put((task, runner.run(task)))
                with turn:
                    lane.running -= 1
                    is_over = not lane.running and not lane.waiting
                if is_over:
                    runner.release(group)
        except BaseException as error:
            finished.put(error)

    workers = [threading.Thread(target=work, daemon=True) for _ in range(min(jobs, len(tasks)))]
    try:
        for worker in workers:
            worker.start()
        for _ in tasks:
            result = finished.get()
            if isinstance(result, BaseException):
                raise result
            yield result
    except BaseException:
        runner.cancel()
        raise
    finally:
        with turn:
            lanes.clear()
        for worker in filter(threading.Thread.is_alive, workers):
            worker.join()
