"""Put stand-ins in place of what is private."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from errbook.logs.private import STAND_INS, Private, names_in, narrowed, repeats, shown_by_context

KIND_NAMES = {
    "user": "a user name",
    "host": "a host",
    "email": "an e-mail address",
    "ip": "an IP address",
    "secret": "a token or password",
    "custom": "text that this base redacts",
}


@dataclass
class Redactor:
    """For texts that belong together: a name that one of them gives away is replaced in all."""

    patterns: Sequence[str] = ()
    """A base's own regular expressions."""
    keep: Sequence[str] = ()
    replaced: dict[str, str] = field(default_factory=dict)
    """The kind of each value that was replaced."""
    _names: dict[str, str] = field(default_factory=dict)

    def know(self, value: str, kind: str) -> None:
        for name, its_kind in names_in(value, kind):
            self._names.setdefault(name, its_kind)

    def learn(self, text: str, *, is_log: bool = True) -> list[Private]:
        """Returns what the text itself shows to be private, in order."""
        plain = narrowed(text)
        own = (Private(*span, "custom") for span in _spans(self.patterns, text, plain))
        found = self._apart(text, [*own, *shown_by_context(plain, is_log=is_log)])
        for start, end, kind in found:
            if kind != "custom":
                self.know(plain[start:end], kind)
        return found

    def redact(self, text: str, *, is_log: bool = True) -> str:
        found = self.learn(text, is_log=is_log)
        pieces, position = [], 0
        for start, end, kind in self._apart(text, [*found, *repeats(narrowed(text), self._names)]):
            self.replaced.setdefault(text[start:end], kind)
            pieces += [text[position:start], STAND_INS[kind]]
            position = end
        return "".join([*pieces, text[position:]])

    def _apart(self, text: str, candidates: list[Private]) -> list[Private]:
        """Those that overlap neither an earlier one, a stand-in nor what the base keeps."""
        taken = bytearray(len(text) if candidates else 0)
        for start, end in _spans(self.keep, text) if candidates else ():
            taken[start:end] = b"\1" * (end - start)
        chosen = []
        for start, end, kind in candidates:
            # What a base's own pattern leaves of a longer secret must go too.
            for free in re.finditer(b"\0+", taken[start:end]):
                span = start + free.start(), start + free.end()
                if re.search(r"[^\W_]", text[slice(*span)]) and text[slice(*span)] not in STAND_INS.values():
                    chosen.append(Private(*span, kind))
            taken[start:end] = b"\1" * (end - start)
        return sorted(chosen)


def _spans(patterns: Sequence[str], *texts: str) -> Iterator[tuple[int, int]]:
    return (match.span() for pattern in patterns for text in texts for match in re.finditer(pattern, text) if match[0])


def described(value: str, kind: str) -> str:
    """A secret is not repeated whole, since this may go into a public log of CI."""
    return f"{KIND_NAMES[kind]} {value[:3] + '…' if kind in ('secret', 'custom') else value!r}"


def replacements(redactor: Redactor) -> list[str]:
    return [f"{described(value, kind)} with {STAND_INS[kind]}" for value, kind in redactor.replaced.items()]
