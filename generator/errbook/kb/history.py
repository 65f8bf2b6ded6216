"""Earlier versions of a base's files, where git has them."""

import os
import subprocess
from collections.abc import Collection, Iterator
from pathlib import Path


def git(cwd: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    """None if it fails. Raises FileNotFoundError where there is no git."""
    # A partial clone would otherwise go to the network for what it lacks.
    variables = os.environ | {"GIT_NO_LAZY_FETCH": "1"}
    result = subprocess.run(["git", *arguments], cwd=cwd, input=given, capture_output=True, env=variables)
    return None if result.returncode else result.stdout


def commits(folder: Path, *patterns: str) -> Iterator[dict[str, str | None]]:
    """Oldest first, the blob that each gave to the files it touched, or None for a deletion. A merge is one step."""
    options = ["--reverse", "--first-parent", "-m", "--raw", "--no-abbrev", "--no-renames", "--relative", "--root"]
    try:
        printed = git(folder, "log", *options, "--no-show-signature", "-z", "--format=%x01", "--", *patterns)
    except OSError:
        return
    for commit in os.fsdecode(printed or b"").split("\x01")[1:]:
        fields = commit.strip("\0\n").split("\0")
        blobs = (change.split(" ")[-2] for change in fields[::2] if change)
        yield {path: blob if blob.strip("0") else None for blob, path in zip(blobs, fields[1::2], strict=False)}


def contents(folder: Path, blobs: Collection[str]) -> dict[str, bytes]:
    printed = (git(folder, "cat-file", "--batch", given="\n".join([*blobs, ""]).encode()) if blobs else None) or b""
    found, position = {}, 0
    while (end := printed.find(b"\n", position)) > 0:
        blob, *described = printed[position:end].decode().split(" ")
        position = end + 1
        if len(described) == 2:
            found[blob] = printed[position : position + int(described[1])]
            position += int(described[1]) + 1
    return found
