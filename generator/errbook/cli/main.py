import argparse
import atexit
import gc
import importlib
import os
import re
import signal
import sys
from collections.abc import Sequence

from errbook.cli import console
from errbook.model import LANGUAGES, ErrbookError, UsageError


def _positive(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 65536:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="errbook",
        description="Paste a deep-learning error, get the cause and a fix that has been run.",
        epilog="Exit status: 0 fine; 1 an error finding, a failed example, nothing run, or no answer; 2 wrong use.",
        allow_abbrev=False,
    )
    kb_help = "the folder with the base's mkdocs.yml (default: the nearest one upward, else the bundled base)"
    parser.add_argument("--kb", metavar="DIR", help=kb_help)
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        subparser.add_argument("--kb", metavar="DIR", default=argparse.SUPPRESS, help=kb_help)
        return subparser

    search = command("search", "find the case for a whole log or a few words")
    search.add_argument("text", nargs="*", metavar="TEXT", help="without it or --file, standard input is read")
    search.add_argument("--file", metavar="F", help="a log in UTF-8, UTF-16 or GBK")
    search.add_argument("--lang", choices=LANGUAGES, help="default: Chinese if the query or the locale is")
    search.add_argument("--limit", type=_positive, default=10, metavar="N", help="the most hits (default: 10)")
    search.add_argument("--framework", metavar="NAME", help="only this framework's cases")
    search.add_argument("--json", action="store_true")

    run = command("run", "run a command untouched, and explain its error if it fails")
    run.add_argument("--lang", choices=LANGUAGES, help="default: the locale's")
    run.add_argument("words", nargs=argparse.REMAINDER, metavar="-- COMMAND")

    show = command("show", "print a case or a guide")
    show.add_argument("id", metavar="ID")
    show.add_argument("--lang", choices=LANGUAGES, help="default: the locale's")

    check = command("check", "validate a base, and report every finding at once")
    check.add_argument("--strict", action="store_true", help="treat warnings as errors")
    check.add_argument("--format", choices=("text", "json", "github"), default="text")
    check.add_argument("--json", dest="format", action="store_const", const="json", help="the same as --format json")

    verify = command("verify", "run the examples, installing their environments when needed")
    verify.add_argument("ids", nargs="*", metavar="ID", help="cases, guides or frameworks (default: all)")
    verify.add_argument("--update", action="store_true", help="record the results in runs.yml")
    verify.add_argument("--timeout", type=_positive, metavar="SECONDS", help="the time limit of every example")
    verify.add_argument("--json", action="store_true")

    build = command("build", "build the site")
    build.add_argument("--site-dir", metavar="DIR", help="default: site/ in the base")

    serve = command("serve", "serve the site, and rebuild it on every edit")
    serve.add_argument("--port", type=_positive, help="default: 8000")
    return parser


def _with_text_shielded(argv: list[str]) -> list[str]:
    """A pasted log may begin with dashes. After a space, argparse does not take it for an option."""
    if "search" not in argv or "run" in argv[: argv.index("search")]:
        return argv
    return [f" {word}" if re.match(r"-(?!-?$|-?[a-z][a-z-]*(?:=|$))", word) else word for word in argv]


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    parser = _parser()
    arguments = parser.parse_args(_with_text_shielded(sys.argv[1:] if argv is None else list(argv)))
    if arguments.version:
        console.say(f"errbook {importlib.import_module('importlib.metadata').version('errbook')}")
        return 0
    if arguments.command is None:
        parser.print_help(sys.stderr)
        return 2
    # A cancelled CI job must end its examples and tidy up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if arguments.command == "search":
        # It is over in a moment, and collecting garbage as modules load would be a tenth of that.
        gc.disable()
        atexit.register(gc.freeze)
    try:
        return int(importlib.import_module(f"errbook.cli.{arguments.command}").run(arguments))
    except ErrbookError as error:
        console.note(f"errbook: {error}")
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        console.note("errbook: interrupted")
        return 130
    except BrokenPipeError:
        # Python would report the closed pipe once more when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        console.note(f"errbook: {error}")
        return 1
