import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from errbook import ErrbookError, KnowledgeBase
from tests.support.base import CASE, EN, LOG
from tests.support.vectors import CAUSING, FRAMES, HANDLING, TORCH


@pytest.fixture
def shelf(base):
    base.add_case()
    base.add_error(
        "mindspore/resize",
        "EZ9999: half_pixel_centers is not supported here",
        en="# ops.ResizeBilinear on a CPU\n\nIt fails where all kernels are missing. Use tf.where gradients.\n",
        zh=None,
    )
    base.add_error("paddle/range", "list index out of range", "IndexError", en=None, zh="# Pad算子导致显存不足\n")
    return base


def ids(answer):
    return [hit.id for hit in answer.hits]


def test_a_log_matches_its_case_and_shows_the_readers_values(shelf):
    answer = shelf.search(LOG)
    assert (answer.verdict, answer.hits[0].id, answer.hits[0].match) == ("match", "lib/uneven", True)
    assert "your size is 48" in answer.hits[0].reasons
    assert (answer.error.type, answer.error.message) == ("ValueError", LOG.splitlines()[-1].partition(": ")[2])


@pytest.mark.parametrize(
    "text",
    ["batch of 3 rows does not divide the table evenly", LOG + CAUSING + FRAMES + "RuntimeError: job failed\n"],
)
def test_a_bare_or_wrapped_message_matches_too(shelf, text):
    assert shelf.search(text).verdict == "match"


@pytest.mark.parametrize(
    "text",
    [
        LOG.replace("does not divide the table evenly", "has no labels"),
        LOG + HANDLING + FRAMES + "NameError: name 'logger' is not defined\n",
        FRAMES + TORCH + "IndexError: list index out of range\n",
        FRAMES + "KeyError: list index out of range\n",
        "epoch 1\nepoch 2\nepoch 3 done\n",
    ],
    ids=["same type and frames", "already handled", "another framework", "another type", "healthy"],
)
def test_another_error_is_never_a_match(shelf, text):
    answer = shelf.search(text)
    assert answer.verdict != "match"
    assert not any(hit.match for hit in answer.hits)


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("维度", "lib/uneven"),
        ("度不匹", "lib/uneven"),
        ("維度不匹配", "lib/uneven"),
        ("remainders", "lib/uneven"),
        ("Pad算子报错", "paddle/range"),
        ("Ｐａｄ", "paddle/range"),
        ("out of memory", "paddle/range"),
        ("ResizeBilinear(", "mindspore/resize"),
        ("bilinear", "mindspore/resize"),
        ("half_pixel_centers", "mindspore/resize"),
        ("EZ9999", "mindspore/resize"),
        ("where", "mindspore/resize"),
        ("梯度", "mindspore/resize"),
    ],
)
def test_words_find_a_case_in_either_language(shelf, words, first):
    answer = shelf.search(words)
    assert (answer.verdict, ids(answer)[0], answer.error) == ("related", first, None)
    assert len(set(ids(answer))) == len(answer.hits)


@pytest.mark.parametrize("text", ["", "^^^^", "zebra crossing", "量子 纠缠"])
def test_nothing_is_made_up_for_words_the_base_lacks(shelf, text):
    assert (shelf.search(text).verdict, shelf.search(text).hits) == ("none", ())


def test_titles_are_in_the_language_asked_for(shelf):
    assert shelf.search("维度").hits[0].title == "批大小除不尽"
    assert shelf.search("维度", lang="en").hits[0].title == "The batch size leaves a remainder"


def test_a_bases_own_glossary_carries_a_query_across(shelf):
    assert shelf.search("余数").verdict == "none"
    shelf.write("glossary.yml", "余数: remainder\n")
    assert ids(shelf.search("余数")) == ["lib/uneven"]


def test_cases_that_share_a_message_all_match_and_the_likest_comes_first(base):
    for name in ("shard", "split"):
        base.add_case(f"lib/{name}")
        base.write(f"cases/lib/{name}/reported.log", LOG.replace("split", name))
    for name in ("shard", "split"):
        answer = base.search(LOG.replace("split", name))
        assert [hit.match for hit in answer.hits] == [True, True]
        assert answer.hits[0].id == f"lib/{name}"
    assert len(base.search(LOG, limit=1).hits) == 1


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


@pytest.mark.parametrize("suffix", [".toc", ".seg"])
def test_a_damaged_index_rebuilds_itself(shelf, tmp_path, monkeypatch, suffix):
    monkeypatch.setenv("ERRBOOK_CACHE", str(tmp_path / "cache"))
    shelf.search(LOG)
    (file,) = (tmp_path / "cache").rglob(f"*{suffix}")
    file.unlink()
    file.write_bytes(b"rubbish")
    assert shelf.search(LOG).verdict == "match"


def test_search_works_where_no_cache_can_be_written(shelf, monkeypatch):
    monkeypatch.setenv("ERRBOOK_CACHE", os.devnull)
    assert shelf.search(LOG).verdict == "match"


def test_searches_can_run_at_once(shelf):
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: shelf.run("search", LOG).returncode, range(4))) == {0}


def test_wrong_use_raises_our_own_error(shelf, tmp_path):
    with pytest.raises(ErrbookError, match="not a base"):
        KnowledgeBase.load(tmp_path)
    with pytest.raises(ErrbookError, match="limit"):
        shelf.search("batch", limit=0)
    with pytest.raises(ErrbookError, match="100 MB"):
        shelf.search("x" * 100_000_001)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=50)
@given(st.text(":+-~^*[](){}\"'\\/?!|&<> ", max_size=20))
def test_punctuation_is_never_query_syntax(shelf, marks):
    assert ids(shelf.search(f"remainder {marks}")) == ["lib/uneven"]
