from tests.support.base import CASE, LOG


def test_a_case_whose_own_log_does_not_match_it_is_flagged(base):
    base.add_case()
    base.write("cases/lib/uneven/reported.log", LOG)
    assert base.run("check").stdout == ""
    base.write("cases/lib/uneven/reported.log", LOG.replace("does not divide the table evenly", "is empty"))
    assert "reported.log:1: warning: not findable" in base.run("check").stdout


def test_a_script_that_verifies_but_whose_log_reads_as_another_error_is_flagged(base):
    broken = 'try:\n    {}["width"]\nexcept KeyError as error:\n    raise ValueError("table has no shape") from error\n'
    base.add_case(case="errors: [{message: table has no shape}]\nenvironment: host\n", broken=broken)
    assert base.verify("--update").returncode == 0
    log = base.load().entries["lib/uneven"].records[0].error
    assert ("not findable" in base.run("check").stdout) == (base.search(log).verdict != "match")


def test_cases_that_share_a_message_must_link_and_one_way_is_enough(base):
    base.add_case("lib/old")
    base.add_case("lib/new")
    base.verify("--update")
    assert "the recorded log of broken.py also matches lib/old" in base.run("check", "lib/new").stdout
    base.write("cases/lib/new/case.yml", f"{CASE}related: [lib/old]\n")
    assert base.run("check", "--strict").returncode == 0
