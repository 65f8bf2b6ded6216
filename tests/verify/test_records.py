import datetime
import platform
import sys

import pytest
import yaml

from tests.support.base import BROKEN, CASE, EN, FIXED

RUNS = "cases/lib/uneven/runs.yml"


@pytest.fixture
def recorded(base):
    base.add_case()
    assert base.verify("--update").returncode == 0
    return base


def test_a_record_holds_what_happened_when_and_on_what(base):
    base.add_case(broken="import json, yaml\n" + BROKEN, fixed="import json\nprint(json.__file__)")
    assert base.state() == "not-run"
    base.verify("--update")
    broken, fixed = base.load().entries["lib/uneven"].records
    assert broken.error.endswith("ValueError: batch of 7 rows does not divide the table evenly")
    assert broken.packages == {"PyYAML": yaml.__version__, "python": platform.python_version()}
    assert abs(datetime.date.fromisoformat(broken.date) - datetime.date.today()).days <= 1
    assert fixed.output.startswith("/env/")
    assert sys.base_prefix not in base.read(RUNS)
    assert (base.state(), base.findings()) == ("verified", [])


def test_a_stack_that_an_example_prints_holds_only_its_own_frames(base):
    base.add_case(fixed="import sys, traceback\ntraceback.print_stack(file=sys.stdout)")
    base.verify("--update")
    assert base.load().entries["lib/uneven"].records[1].output.startswith('  File "fixed.py", line 2')


@pytest.mark.parametrize(
    "edit",
    [
        {"fixed": FIXED + "x = 1\n"},
        {"case": CASE.replace(" evenly", "")},
        {"case": CASE + "tries: 2\n"},
        {"en": EN + "```python\npass\n```\n"},
    ],
)
def test_an_edit_makes_the_record_stale_until_it_is_run_again(recorded, edit):
    recorded.add_case(**edit)
    assert recorded.state() == "stale"
    assert "stale" in recorded.findings()[0]
    assert recorded.run("check", "--strict").returncode == 1
    recorded.verify("--update")
    assert (recorded.state(), recorded.findings()) == ("verified", [])


def test_line_ends_and_prose_do_not_make_a_record_stale(recorded):
    recorded.add_case(broken="\ufeff" + BROKEN.replace("\n", "\r\n"), en="# Another title\n")
    assert recorded.state() == "verified"


def test_an_unchanged_result_leaves_the_file_alone(recorded):
    before = recorded.path(RUNS).stat().st_mtime_ns
    recorded.verify("--update")
    assert recorded.path(RUNS).stat().st_mtime_ns == before


def test_a_fix_must_print_what_was_recorded(base, tmp_path):
    base.add_case(fixed=f"print(open({str(tmp_path / 'result')!r}).read())")
    (tmp_path / "result").write_text("loss 0.5")
    base.verify("--update")
    (tmp_path / "result").write_text("loss 0.50000001")
    assert base.verify().statuses["fixed.py"] == "passed"
    (tmp_path / "result").write_text("loss 0.7")
    assert base.verify().runs["fixed.py"]["expected"] == "loss 0.5"
    assert base.verify("--update").runs["fixed.py"]["reason"] == "printed something new, now recorded"
    assert base.verify().returncode == 0


def test_a_fix_that_stops_working_loses_its_mark(base, tmp_path):
    base.add_case(fixed=f"import os\nassert not os.path.exists({str(tmp_path / 'regression')!r})")
    base.verify("--update")
    (tmp_path / "regression").touch()
    assert base.verify("--update").returncode == 1
    assert base.state() == "failed"


def test_a_record_from_other_hardware_is_reported_and_survives_a_run_without_it(base, tmp_path):
    base.add_case(case=CASE + "scripts: {fixed.py: {device: gpu}}\n")
    # The scripts use no GPU; this only makes the machine look as if it had one.
    (tmp_path / "nvidia-smi").touch(mode=0o755)
    base.verify("--update", variables={"PATH": str(tmp_path)})
    assert base.verify("--update", variables={"PATH": ""}).statuses["fixed.py"] == "skipped"
    assert base.state() == "reported"


def test_a_damaged_record_is_a_finding_and_update_replaces_it(recorded):
    recorded.write(RUNS, "<<<<<<< ours\nruns:\n=======\n")
    assert recorded.findings()[0].startswith("runs.yml:")
    assert recorded.verify().returncode == 1
    assert recorded.verify("--update").returncode == 0
    assert recorded.findings() == []


def test_a_typing_mistake_in_the_facts_is_not_also_called_stale(recorded):
    recorded.add_case(case=CASE.replace("environment", "enviroment"))
    (finding,) = recorded.findings()
    assert "unknown key" in finding


def test_a_needless_exemption_is_a_finding(recorded):
    recorded.add_case(case=CASE + "unverified: no time\n")
    assert "needless" in recorded.findings()[0]


def test_a_blocks_record_survives_new_prose_but_not_an_edit_to_an_earlier_block(base):
    body = "```python\nx = 1\n```\n\n```python\nprint(x)\n```\n"
    base.add_guide(body)
    base.verify("--update")
    base.add_guide("More words.\n\n" + body)
    assert base.state("guides/tour") == "verified"
    base.add_guide(body.replace("x = 1", "x = 2"))
    assert sum("stale" in finding for finding in base.findings()) == 2
