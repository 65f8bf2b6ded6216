"""The zh ↔ en terms that carry a query across languages."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from errbook.kb.yaml_file import parse_yaml
from errbook.search.analyse import normalise, stem, tokens

Glossary = list[tuple[str, str]]
"""Normalised Chinese, and the English as stems with a space between."""


def compile_glossary(base_pairs: Iterable[tuple[str, str]]) -> Glossary:
    pairs = ((normalise(zh), english_stems(normalise(en))) for zh, en in (*_built_in(), *base_pairs))
    return [(zh, en) for zh, en in dict.fromkeys(pairs) if tokens(zh) and en]


def english_stems(text: str) -> str:
    return " ".join(map(stem, tokens(text)))


@cache
def _built_in() -> list[tuple[str, str]]:
    path = Path(__file__).with_suffix(".yml")
    document = parse_yaml(path.read_text(encoding="utf-8"), path.name, [])
    assert document is not None
    return [(zh, en) for zh, value in document.value.items() for en in ([value] if isinstance(value, str) else value)]
