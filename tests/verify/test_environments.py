"""These install a real, small environment from conda-forge and PyPI."""

import subprocess
import sys
import time

import pytest

from errbook.verify.conda import current_platform
from tests.support.base import CASE

# conda-forge has no Python 3.7 for Apple silicon.
PYTHON = "3.8" if current_platform() == "osx-arm64" else "3.7"
ENVIRONMENT = (
    f'tiny:\n  python: "{PYTHON}"\n  pypi: [six]\n  cutoff: 2020-01-01\n  variables: {{WHERE: "{{prefix}}/x"}}\n'
)
FIXED = f"""\
import os, sys, six
assert sys.version.startswith("{PYTHON}.")
assert six.__version__ == "1.13.0"
assert os.environ["WHERE"] == sys.prefix + "/x"
"""


@pytest.fixture
def tiny(base):
    base.write("environments.yml", ENVIRONMENT)
    base.add_case(case=CASE.replace("host", "tiny"), fixed=FIXED)
    return base


def test_an_environment_is_installed_locked_and_reused_even_after_a_killed_install(tiny, own_cache):
    command = [sys.executable, "-m", "errbook", "verify", "--kb", tiny.root]
    with subprocess.Popen(command) as first:
        while first.poll() is None and not list(own_cache.glob("environments/tiny-*/*")):
            time.sleep(0.01)
        first.kill()

    result = tiny.verify("--update")
    assert "replacing an unfinished" in result.stderr
    assert result.statuses == {"broken.py": "passed", "fixed.py": "passed"}
    assert (tiny.state(), tiny.findings()) == ("verified", [])
    assert tiny.load().entries["lib/uneven"].records[1].packages["six"] == "1.13.0"
    lock_name = f"locks/tiny.{current_platform()}.yml"
    lock = tiny.read(lock_name)
    assert "://" not in lock
    assert "installing" not in tiny.verify().stderr

    (wheel_hash,) = tiny.load().environments["tiny"].locks[current_platform()].pypi[0].sha256
    tiny.write(lock_name, lock.replace(wheel_hash, "f" * 64))
    result = tiny.verify()
    assert result.statuses["fixed.py"] == "failed"
    assert "Hash mismatch" in result.runs["fixed.py"]["reason"]

    tiny.write(lock_name, lock.replace("1.13.0", "1.14.0"))
    assert tiny.state() == "stale"


def test_an_environment_for_another_platform_is_skipped_and_not_installed(tiny):
    other = "win-64" if current_platform() != "win-64" else "linux-64"
    tiny.write("environments.yml", ENVIRONMENT + f"  platforms: [{other}]\n")
    result = tiny.verify()
    assert (set(result.statuses.values()), result.returncode) == ({"skipped"}, 1)
    assert other in result.runs["fixed.py"]["reason"]


def test_a_faulty_definition_is_not_installed(tiny):
    tiny.write("environments.yml", ENVIRONMENT.replace("pypi", "pipy"))
    assert "unknown key 'pipy'" in tiny.verify().runs["fixed.py"]["reason"]
