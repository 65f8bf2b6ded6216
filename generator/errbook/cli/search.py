import os
import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from errbook.cli import console
from errbook.cli.bases import choose_base
from errbook.kb.folder import BaseFolder
from errbook.logs.decode import decode_log
from errbook.logs.patterns import LIMITS
from errbook.model import Language, UsageError
from errbook.search.answer import Answer, Hit
from errbook.search.engine import Engine, language_of, refuse_if_too_long
from errbook.site.phrases import phrases


def run(arguments: Namespace) -> int:
    folder = choose_base(arguments.kb, or_bundled=True)
    text = _text(arguments)
    engine = Engine(folder)
    query = engine.read(text)
    language = arguments.lang or language_of(query, console.locale_language())
    answer = engine.answer(query, language, arguments.limit)
    if arguments.json:
        console.say_json(asdict(answer))
    else:
        _print(answer, query.is_log, folder, language)
    return 0 if answer.verdict == "match" or (answer.hits and not query.is_log) else 1


def _text(arguments: Namespace) -> str:
    if arguments.text and arguments.file:
        raise UsageError("give either TEXT or --file, not both")
    if arguments.text:
        text = " ".join(arguments.text)
        # Bytes that the locale could not decode arrive as surrogates.
        return decode_log(os.fsencode(text)) if any("\udc80" <= c <= "\udcff" for c in text) else text
    most = LIMITS["input_bytes"] + 1
    if arguments.file and arguments.file != "-":
        try:
            with Path(arguments.file).open("rb") as file:
                data = file.read(most)
        except OSError as error:
            raise UsageError(f"cannot read {arguments.file} ({error.strerror}); check the path") from error
    elif sys.stdin is None:
        raise UsageError("give the text to search for, a --file, or a log on standard input")
    else:
        if sys.stdin.isatty():
            console.note("Paste the log, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
        data = sys.stdin.buffer.read(most)
    refuse_if_too_long(len(data))
    return decode_log(data)


def _print(answer: Answer, is_log: bool, folder: BaseFolder, language: Language) -> None:
    say = phrases(language)
    if answer.error:
        error = ": ".join(filter(None, [answer.error.type, answer.error.message]))
        console.say(f"{say['error_read']}:\n{console.indented(error[:600])}\n")
    matches = [hit for hit in answer.hits if hit.match]
    others = [hit for hit in answer.hits if not hit.match]
    if matches:
        # Imported here because a search with no match has no need of the loader.
        from errbook.cli.show import remedy_text
        from errbook.kb.load import load_base

        console.say(f"[match] {say['several' if len(matches) > 1 else 'match']}")
        console.say("\n".join(map(_hit_text, matches)))
        base = load_base(folder, only=[matches[0].id])
        console.say("\n" + remedy_text(base, base.entries[matches[0].id], language))
        console.say("\n" + say["more"].format(f"errbook show {matches[0].id}"))
    if others:
        console.say(f"\n{say['also']}" if matches else f"[related] {say['related' if is_log else 'found']}")
        console.say("\n".join(map(_hit_text, others)))
    if not answer.hits:
        console.say(f"[none] {say['none']}")


def _hit_text(hit: Hit) -> str:
    return "\n".join([f"  {hit.id}: {hit.title}", *(f"      {reason}" for reason in hit.reasons)])
