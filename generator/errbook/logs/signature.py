"""Compare a signature with a message, word by word."""

from dataclasses import dataclass
from itertools import pairwise

from errbook.logs.clean import fold
from errbook.logs.patterns import DATA, LIMITS, PATTERNS

_MATCH = DATA["match"]
_PIVOTS = frozenset(_MATCH["pivots"])
_WORD: int = _MATCH["word"]
_IMPOSSIBLE = -100_000
_QUOTES = ("'", '"', "`")


@dataclass(frozen=True)
class Word:
    text: str
    start: int
    end: int
    essential: bool
    """A name, a quoted word or a negation: a message without it is about something else."""
    quoted: bool
    partial: bool
    """Only a part of a dotted name, or of what stands in quotes."""

    def is_met_by(self, other: "Word") -> bool:
        return self.text == other.text and not (self.quoted and other.partial)


@dataclass(frozen=True)
class Pattern:
    """A signature's message, parsed."""

    words: tuple[Word, ...]
    placeholders: dict[int, str]
    """The name of the placeholder that stands before the word of that index."""


@dataclass(frozen=True)
class Fit:
    closeness: float
    """1 if the message holds the signature word for word."""
    values: dict[str, str]


def words_of(text: str) -> list[Word]:
    found = []
    for match in PATTERNS["word"].finditer(text):
        if match[1]:
            start, end = match.span()
            word = "cannot" if match[1].lower() == "can't" else match[1].lower()
            before, after = text[max(0, start - 2) : start], text[end : end + 2]
            opens, closes = before.endswith(_QUOTES), after.startswith(_QUOTES)
            joined = bool(PATTERNS["joined"].search(f"{before}\0{after}"))
            essential = (opens and (closes or joined)) or word in _PIVOTS or bool(PATTERNS["name"].search(match[1]))
            found.append(Word(word, start, end, essential, opens and closes, joined or opens != closes))
    return found


def parse_signature(message: str) -> Pattern:
    words: list[Word] = []
    placeholders: dict[int, str] = {}
    text, literal, position = fold(message), "", 0
    for match in PATTERNS["placeholder"].finditer(text):
        literal += text[position : match.start()]
        position = match.end()
        if match[1]:
            words += words_of(literal)
            # Nothing marks where one of two neighbouring placeholders ends, so they share a value.
            placeholders[len(words)] = ", ".join(filter(None, [placeholders.get(len(words)), match[1]]))
            literal = ""
        else:
            literal += "<"
    return Pattern(tuple(words + words_of(literal + text[position:])), placeholders)


def telling_words(pattern: Pattern) -> list[str]:
    return [word.text for word in pattern.words if word.text not in _MATCH["generic"]]


def types_within(body: str) -> list[str]:
    """The errors that a wrapper quotes. Paddle writes InvalidArgumentError as `(InvalidArgument)`."""
    return [match[1] or f"{match[2]}Error" for match in PATTERNS["type_within"].finditer(body)]


def fits_exactly(pattern: Pattern, message: str) -> bool:
    """Every word in order, with nothing between them but at a placeholder: the standard for verification."""
    text = " " + " ".join(word.text for word in words_of(fold(message))) + " "
    edges = sorted({0, len(pattern.words), *pattern.placeholders})
    position = 0
    for start, end in pairwise(edges):
        literal = " " + " ".join(word.text for word in pattern.words[start:end])
        position = text.find(literal + " ", position)
        if position < 0:
            return False
        position += len(literal)
    return True


def fit(pattern: Pattern, message: str) -> Fit | None:
    """The best alignment with a message that has been folded, if it is close enough to be the same error."""
    wanted = pattern.words[: LIMITS["signature_words"]]
    given = words_of(message)[: LIMITS["message_words"]]
    if not telling_words(pattern) or not given:
        return None
    table = _alignments(pattern, wanted, given)
    row, column = len(wanted), max(range(len(given) + 1), key=table[-1].__getitem__)
    slack = max(0, min(_MATCH["slack"] * (row - _MATCH["first_few"]), _MATCH["most_slack"] * row))
    if table[row][column] < row * _WORD - slack:
        # The paste may simply stop short of the signature's end, even within a word.
        whole = [count for count in range(_MATCH["opening"], row) if count * _WORD in table[count][-2:]]
        if not whole:
            return None
        row = whole[-1]
        column = len(given) if table[row][-1] == row * _WORD else len(given) - 1
    pairs = _trace(table, wanted, given, row, column)
    if _stops_at_a_pivot(pairs, row, given):
        return None
    return Fit(table[row][column] / (len(wanted) * _WORD), _values(pattern, pairs, given, message))


def _stops_at_a_pivot(pairs: dict[int, int], count: int, given: list[Word]) -> bool:
    """An alignment cannot pass a stray "not", but it could give up the words on one side of it."""
    first, last = min(pairs), max(pairs)
    before = given[max(0, pairs[first] - first - 1) : pairs[first]] if first else []
    after = given[pairs[last] + 1 : pairs[last] + 1 + count - last] if last < count - 1 else []
    return any(word.text in _PIVOTS for word in before + after)


def _alignments(pattern: Pattern, wanted: tuple[Word, ...], given: list[Word]) -> list[list[int]]:
    """table[i][j]: the best score for the first i wanted words, ending at the j-th given word."""
    table = [[0] * (len(given) + 1)]
    for index, word in enumerate(wanted):
        above = table[-1]
        missing = _IMPOSSIBLE if word.essential else 0
        free = index + 1 in pattern.placeholders
        row = [above[0] + missing]
        for column, other in enumerate(given):
            inserted = 0 if free else _IMPOSSIBLE if other.text in _PIVOTS else -_MATCH["insertion"]
            best = max(above[column + 1] + missing, row[column] + inserted)
            row.append(max(best, above[column] + _WORD) if word.is_met_by(other) else best)
        table.append(row)
    return table


def _trace(table: list[list[int]], wanted: tuple[Word, ...], given: list[Word], i: int, j: int) -> dict[int, int]:
    """Which given word each wanted word was paired with."""
    pairs = {}
    while i and j:
        if table[i][j] == table[i][j - 1]:
            j -= 1
        elif wanted[i - 1].is_met_by(given[j - 1]) and table[i][j] == table[i - 1][j - 1] + _WORD:
            i, j = i - 1, j - 1
            pairs[i] = j
        elif table[i][j] == table[i - 1][j]:
            i -= 1
        else:
            j -= 1
    return pairs


def _values(pattern: Pattern, pairs: dict[int, int], given: list[Word], message: str) -> dict[str, str]:
    values = {}
    for index, name in pattern.placeholders.items():
        before, after = pairs.get(index - 1), pairs.get(index)
        if (before is None and index > 0) or (after is None and index < len(pattern.words)):
            continue
        between = message[0 if before is None else given[before].end : None if after is None else given[after].start]
        # With no word on one side, the value reaches no further than its sentence.
        is_open = before is None or after is None
        pieces = (between.replace(". ", "\n") if is_open else between).strip(" \t\n").split("\n")
        value = (pieces[-1] if before is None else pieces[0]).strip(" \t'\"`=:,.;")
        if 0 < len(value) <= 80:
            values[name] = value
    return values
