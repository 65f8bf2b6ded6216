"""The terminal's cached index."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.base import CASE, EN, LOG, ids


def test_the_index_follows_edits_renames_and_deletions(shelf):
    assert shelf.search("walrus").verdict == "none"
    shelf.add_case(en=EN + "A walrus.\n")
    assert ids(shelf.search("walrus")) == ["lib/uneven"]
    shelf.path("cases/lib/uneven").rename(shelf.path("cases/lib/moved"))
    assert ids(shelf.search("walrus")) == ["lib/moved"]
    shutil.rmtree(shelf.path("cases/lib/moved"))
    assert shelf.search("walrus").verdict == "none"


def test_an_updated_index_ranks_as_a_new_one_does(shelf, tmp_path, monkeypatch):
    shelf.search("batch")
    shelf.add_case(en=EN + "Where is the batch?\n")
    updated = shelf.search("where batch")
    monkeypatch.setenv("ERRBOOK_CACHE", str(tmp_path / "new"))
    assert shelf.search("where batch") == updated


def test_a_faulty_case_does_not_stop_a_search(shelf):
    shelf.add_case("lib/faulty", case=CASE + "[", en="", zh=None)
    assert ids(shelf.search(LOG))[0] == "lib/uneven"


@pytest.mark.parametrize("name", ["*.toc", "*.seg", "contents.json", "checksum"])
@pytest.mark.parametrize(
    "damage", [lambda data: data[:9], lambda data: data.replace(b"remainder", b"remaindez") + b" "]
)
def test_a_damaged_index_rebuilds_itself(shelf, tmp_path, monkeypatch, name, damage):
    monkeypatch.setenv("ERRBOOK_CACHE", str(tmp_path / "cache"))
    before = shelf.search("remainder")
    (file,) = (tmp_path / "cache").rglob(name)
    data = file.read_bytes()
    file.unlink()
    file.write_bytes(damage(data))
    assert shelf.search("remainder") == before


@pytest.mark.parametrize("is_link", [False, True])
def test_rebuilding_the_index_removes_nothing_else_from_the_cache(shelf, tmp_path, monkeypatch, is_link):
    monkeypatch.setenv("ERRBOOK_CACHE", str(tmp_path / "cache"))
    shelf.search("remainder")
    (place,) = (file.parent for file in (tmp_path / "cache").rglob("checksum"))
    if is_link:
        shutil.rmtree(place)
        place.symlink_to(tmp_path, target_is_directory=True)
    theirs = [place / ("contents.json" if is_link else "notes.txt"), place.parent / "mine.txt"]
    for file in theirs:
        file.write_text("mine")
    assert ids(shelf.search("remainder")) == ["lib/uneven"]
    assert [file.read_text() for file in theirs] == ["mine", "mine"]


def test_a_deleted_cases_words_are_no_longer_guessed(shelf):
    shelf.add_error("lib/gone", "it broke badly", en="# " + " ".join(f"remai{c}" for c in "abcdfg"), zh=None)
    assert ids(shelf.search("remai")) == ["lib/gone"]
    shutil.rmtree(shelf.path("cases/lib/gone"))
    assert ids(shelf.search("remai")) == ["lib/uneven"]


def test_the_printed_state_follows_a_verification(shelf):
    assert "Not run here" in shelf.run("search", LOG).stdout
    shelf.verify("lib/uneven", "--update")
    assert "Verified" in shelf.run("search", LOG).stdout


def test_an_empty_base_finds_nothing(base):
    assert base.search("brodcast").verdict == "none"


def test_search_works_where_no_cache_can_be_written(shelf, monkeypatch):
    monkeypatch.setenv("ERRBOOK_CACHE", os.devnull)
    assert shelf.search(LOG).verdict == "match"


def test_searches_can_run_at_once(shelf):
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: shelf.run("search", LOG).returncode, range(4))) == {0}
