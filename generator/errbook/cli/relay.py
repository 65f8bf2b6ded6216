"""Run a command as a shell would, and keep the end of what it prints."""

import contextlib
import errno
import os
import select
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

_KEPT_BYTES = 8_000_000
_CHUNK = 1 << 16
_MORE_THAN_A_PIPE_HOLDS = 1 << 21
_COPY_THE_REST = """
import contextlib, os
with contextlib.suppress(OSError, KeyboardInterrupt), open(1, "wb") as out:
    while data := os.read(0, 65536):
        out.write(data)
        out.flush()
"""


@dataclass(frozen=True)
class Finished:
    status: int
    """As subprocess gives it: negative for a signal."""
    outputs: list[bytes]
    """Standard output, then standard error; one for both if they go to one place."""
    write_error: OSError | None
    """Why our own output took no more. The command then fails through no fault of its own."""


class _Channel(threading.Thread):
    """Stands between the command and one of our own outputs, and is a terminal if that is one."""

    def __init__(self, target: int) -> None:
        super().__init__(daemon=True)
        self.kept = bytearray()
        self.command_ended = threading.Event()
        self.write_error: OSError | None = None
        self._target = target
        if sys.platform != "win32" and os.isatty(target):
            import termios

            self._source, self.inlet = os.openpty()
            settings = termios.tcgetattr(target)
            # The real terminal will turn line feeds into CRLF, which must not happen twice.
            settings[1] &= ~termios.OPOST
            termios.tcsetattr(self.inlet, termios.TCSANOW, settings)
            self.resize()
        else:
            self._source, self.inlet = os.pipe()

    def resize(self) -> None:
        if sys.platform != "win32":
            import termios

            with contextlib.suppress(termios.error):
                termios.tcsetwinsize(self._source, termios.tcgetwinsize(self._target))

    def run(self) -> None:
        # A terminal ends with an error. And if our own reader has gone, closing tells the command so.
        with contextlib.suppress(OSError):
            self._copy()
        os.close(self._source)

    def _copy(self) -> None:
        late_bytes = 0
        while late_bytes < _MORE_THAN_A_PIPE_HOLDS:
            ended = self.command_ended.is_set()
            if sys.platform != "win32" and not select.select([self._source], [], [], 0.1)[0]:
                if ended:
                    break
                continue
            data = os.read(self._source, _CHUNK)
            if not data:
                return
            late_bytes += len(data) if ended else 0
            self.kept += data
            del self.kept[:-_KEPT_BYTES]
            self._write(data)
        # The command left something running. It must neither hold us up nor lose its output.
        subprocess.Popen([sys.executable, "-I", "-c", _COPY_THE_REST], stdin=self._source, stdout=self._target)

    def _write(self, data: bytes) -> None:
        while data:
            try:
                data = data[os.write(self._target, data) :]
            except BlockingIOError:
                select.select([], [self._target], [])
            except OSError as error:
                self.write_error = error
                raise


def relay(command: Sequence[str]) -> Finished:
    """Raises OSError if the command cannot be started."""
    targets = [target for target, stream in ((1, sys.stdout), (2, sys.stderr)) if stream is not None]
    # Two channels to one place would shuffle the lines.
    is_one_place = len(targets) == 2 and os.path.sameopenfile(1, 2)
    channels = [_Channel(target) for target in targets[: 1 if is_one_place else 2]]
    inlets = {target: channel.inlet for target, channel in zip(targets, cycle(channels))}
    try:
        process = _start(command, inlets.get(1), inlets.get(2))
    finally:
        for channel in channels:
            os.close(channel.inlet)
    with _signals_passed_on(process, channels):
        for channel in channels:
            channel.start()
        status = process.wait()
        for channel in channels:
            channel.command_ended.set()
        for channel in channels:
            channel.join()
    write_error = next((channel.write_error for channel in channels if channel.write_error), None)
    return Finished(status, [bytes(channel.kept) for channel in channels], write_error)


def _start(command: Sequence[str], stdout: int | None, stderr: int | None) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(command, stdout=stdout, stderr=stderr, close_fds=False)
    except OSError as error:
        if error.errno != errno.ENOEXEC or sys.platform == "win32":
            raise
        # A shell runs a script that has no `#!` line.
        return _start(["/bin/sh", "-c", 'exec "$@"', "sh", *command], stdout, stderr)


def end_as(status: int) -> int:
    """A command that died of a signal is followed by the same death, which a shell or a scheduler can tell."""
    if status < 0 and sys.platform != "win32":
        import resource

        # Our own core dump would overwrite the command's.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(OSError):
            signal.signal(-status, signal.SIG_DFL)
        signal.raise_signal(-status)
    return status if status >= 0 else 128 - status


@contextlib.contextmanager
def _signals_passed_on(process: subprocess.Popen[bytes], channels: list[_Channel]) -> Iterator[None]:
    def pass_on(number: int, _frame: object) -> None:
        name = signal.Signals(number).name
        if name == "SIGWINCH":
            for channel in channels:
                channel.resize()
        # The terminal sends its own signals to the command too.
        if name not in ("SIGINT", "SIGQUIT") or not _in_foreground():
            process.send_signal(number)

    names = ("SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP", "SIGUSR1", "SIGUSR2", "SIGWINCH")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = {number: signal.signal(number, pass_on) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _in_foreground() -> bool:
    if sys.platform == "win32":
        return True
    try:
        with open("/dev/tty", "rb", buffering=0) as terminal:  # noqa: PTH123
            return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    except OSError:
        return False
