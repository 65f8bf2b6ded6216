"""What this machine allows, found out without errbook, and watching its processes."""

import platform
import sys
import time

import psutil


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (held := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return held


def processes_with(mark):
    """The ids of the live processes that have this among their arguments."""
    listed = psutil.process_iter(["cmdline"])
    return [each.pid for each in listed if mark in (each.info["cmdline"] or ()) and is_running(each.pid)]


_REFUSING = """
import ctypes, os, struct, sys
rows = [(0x20, 0, 0, 0)]
for number in sys.argv[2].split(","):
    rows += [(0x15, 0, 1, int(number)), (0x06, 0, 0, 0x50000 | int(sys.argv[1]))]
code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *row) for row in [*rows, (0x06, 0, 0, 0x7FFF0000)]))
prctl, zero = ctypes.CDLL(None).prctl, ctypes.c_ulong(0)
assert prctl(38, ctypes.c_ulong(1), zero, zero, zero) == 0
assert prctl(22, ctypes.c_ulong(2), struct.pack("HP", len(rows) + 1, ctypes.addressof(code))) == 0
os.execv(sys.argv[3], sys.argv[3:])
"""
# Prefixes for a command. The kernel itself then refuses `unshare`, as Docker's default profile has it do, or Landlock.
WITHOUT_NAMESPACES = [sys.executable, "-c", _REFUSING, "1", "97" if platform.machine() == "aarch64" else "272"]
WITHOUT_LANDLOCK = [sys.executable, "-c", _REFUSING, "38", "444,445,446"]


def with_gpu(tmp_path):
    """The scripts use no GPU; this only makes the machine look as if it had one."""
    (tmp_path / "nvidia-smi").touch(mode=0o755)
    return {"PATH": str(tmp_path)}
