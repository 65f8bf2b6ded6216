"""Every view of a case says which of its signatures a recorded run has raised."""

import json

from bs4 import BeautifulSoup

from tests.support.base import BROKEN, CASE, LOG
from tests.support.site import page

OTHER = "the table has no rows left to deal out"
TWO_SIGNATURES = CASE.replace("environment", f"  - {{type: ValueError, message: {OTHER}}}\nenvironment")
CAVEAT = "its author gave this wording; no recorded run has raised it"


def first_hit(base, log):
    hit = json.loads(base.run("search", "--json", "--lang", "en", log).stdout)["hits"][0]
    return hit["match"], hit["recorded"], CAVEAT in hit["reasons"]


def test_an_answer_says_whether_a_run_has_raised_the_signature_that_fits(base):
    base.add_case(case=TWO_SIGNATURES)
    assert first_hit(base, LOG) == (True, False, True)
    base.verify("--update")
    assert first_hit(base, LOG) == (True, True, False)
    assert first_hit(base, f"ValueError: {OTHER}") == (True, False, True)
    assert first_hit(base, "remainder divisor") == (False, False, False)
    base.add_case(case=TWO_SIGNATURES, broken=f"# Edited since the run.\n{BROKEN}")
    assert first_hit(base, LOG) == (True, False, True)


def test_the_page_the_terminal_and_the_sites_json_tell_the_two_kinds_apart(base):
    base.add_case(case=TWO_SIGNATURES)
    base.verify("--update")
    site = base.build()
    marked = BeautifulSoup(page(site, "en/cases/lib/uneven"), "html.parser").select("[data-errbook-recorded]")
    assert [(OTHER in each.text, each["data-errbook-recorded"]) for each in marked] == [
        (False, "true"),
        (True, "false"),
    ]
    (case,) = json.loads((site / "api/v1/index.json").read_text(encoding="utf-8"))["cases"]
    assert [error["recorded"] for error in case["errors"]] == [True, False]
    recorded, unrecorded = base.run("show", "--lang", "en", "lib/uneven").stdout.split("Given by the author")
    assert "batch of <size> rows" in recorded.split("Raised in a recorded run:")[1]
    assert OTHER in unrecorded
    assert OTHER not in recorded
