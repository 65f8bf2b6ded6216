"""Run a script that belongs to no case yet, as `verify` would run it."""

import contextlib
from collections.abc import Iterator

from errbook.model import HOST, Environment, Example, Location, Statement
from errbook.verify.interpreter import Interpreter, host_interpreter, installed_interpreter
from errbook.verify.observation import Observation
from errbook.verify.options import Options
from errbook.verify.process import Processes
from errbook.verify.provision import Progress, announcement, installed, pins


def as_example(code: str, device: str) -> Example:
    return Example(Location("broken.py"), "broken", (Statement(code, 1),), None, device)


@contextlib.contextmanager
def interpreter_of(environment: Environment, options: Options, progress: Progress) -> Iterator[Interpreter]:
    if environment is HOST:
        yield host_interpreter()
        return
    lock = pins(environment, progress, unconfined=options.unconfined)
    if text := announcement({environment.name: lock}):
        progress(text)
    with installed(environment, lock, progress, unconfined=options.unconfined) as install:
        yield installed_interpreter(environment, lock, install)


def observe(script: Example, interpreter: Interpreter, options: Options, progress: Progress) -> Observation:
    with contextlib.closing(Processes(options, progress)) as processes:
        return processes.observe(interpreter, [script], ())[0]
