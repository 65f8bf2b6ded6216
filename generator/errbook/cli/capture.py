import shlex
from argparse import Namespace
from dataclasses import dataclass, replace
from pathlib import Path

from errbook.authoring import capture
from errbook.authoring.blank import checked_environment
from errbook.authoring.draft import Draft, checked_id, free_id, path_of, refuse_if_taken, write_draft
from errbook.authoring.failure import Failure, Where, run_script
from errbook.authoring.wordings import add_wording
from errbook.cli import console
from errbook.cli.bases import choose_base
from errbook.cli.draft_text import Say, say_drafts_json, say_replacements, shown
from errbook.kb.folder import BaseFolder
from errbook.kb.load import load_base
from errbook.kb.privacy import redactor_for
from errbook.kb.turns import turn_at
from errbook.logs.redact import Redactor
from errbook.model import HOST, Base, Case, ErrbookError, UsageError, did_you_mean, in_language
from errbook.verify.options import Options


def run(arguments: Namespace) -> int:
    folder = choose_base(arguments.kb, or_bundled=False, needs_docs=False)
    base = load_base(folder)
    # A slip in --id or --add-to should show before the script is run.
    _wanted_id(folder, base, arguments)
    if arguments.add_to:
        _own_case(base, arguments.add_to)
    where = Where(
        environment=checked_environment(base, arguments.env), python=arguments.python, device=arguments.device
    )
    options = Options(timeout=arguments.timeout, allow_network=arguments.allow_network, unconfined=arguments.unconfined)
    failure = run_script(Path(arguments.script), base, where, options, console.note)
    redactor = None if arguments.no_redact else redactor_for(base)
    if redactor:
        capture.know_this_machine(redactor)
    with turn_at(folder.root, console.note):
        # While the script ran, the author or another capture may have changed the base.
        base = load_base(folder)
        outcome = _Outcome(folder, base, failure, redactor, arguments, console.note if arguments.json else console.say)
        matches, drafts = capture.cases_with(failure, folder, base), []
        if arguments.add_to:
            target = _own_case(base, arguments.add_to)
            outcome.add_to(target, is_alike=target in matches)
        elif matches and not arguments.new:
            outcome.offer(matches)
        else:
            entry_id = outcome.write(_wanted_id(folder, base, arguments), matches)
            drafts.append((arguments.script, entry_id, path_of(folder, entry_id)))
    if arguments.json:
        say_drafts_json(drafts, matches=[case.id for case in matches])
    return 0


def _wanted_id(folder: BaseFolder, base: Base, arguments: Namespace) -> str | None:
    if arguments.id is None:
        return None
    if (entry_id := checked_id(arguments.id)).startswith("guides/"):
        raise UsageError("a failure makes a case, not a guide; give --id FRAMEWORK/SLUG")
    refuse_if_taken(folder, base, entry_id, force=arguments.force)
    return entry_id


def _own_case(base: Base, name: str) -> Case:
    case = base.drafts.get(name) or base.find(name)
    if not isinstance(case, Case):
        raise UsageError(f"no case {name!r}; {did_you_mean(name, base.entries, 'an id is framework/slug')}")
    if base.owner(case) is not base:
        raise UsageError(f"{name} is one of the bundled cases, which this base cannot edit; draft your own with --new")
    return case


@dataclass(frozen=True)
class _Outcome:
    """The three things that can come of a failure."""

    folder: BaseFolder
    base: Base
    failure: Failure
    redactor: Redactor | None
    arguments: Namespace
    say: Say

    def offer(self, matches: list[Case]) -> None:
        self.say("The base already has this error, so nothing was written:")
        for case in matches:
            self.say(f"  {case.id}: {in_language(case.prose, self.arguments.lang or console.locale_language()).title}")
        first, signature = matches[0], capture.signature_of(self.failure, self.redactor)
        if capture.has_wording(first, self.failure):
            self.say(
                f"It has this wording too, so there is no wording to add. `errbook show {first.id}` gives the fix."
            )
        elif signature and self.base.owner(first) is self.base:
            self.say(f"Your wording differs:\n  {signature}\nIf the cause is the same, add the wording instead:")
            self.say(f"  {self._again('--add-to', first.id)}")
        self.say(f"If yours has another cause, draft a case of its own:\n  {self._again('--new')}")

    def add_to(self, case: Case, *, is_alike: bool) -> None:
        signature = capture.signature_of(self.failure, self.redactor)
        if signature is None:
            raise ErrbookError(f"{self.arguments.script} failed with no message to add: {self.failure.seen.headline}")
        if capture.has_wording(case, self.failure):
            self.say(f"{case.id} has this wording already.")
            return
        self.say(f"Added to {shown(add_wording(self.folder.root, case, signature))}:\n  {signature}")
        say_replacements(self.redactor, self.say)
        if not is_alike:
            self.say("It is unlike the case's other wordings. Keep it only if the cause is the same.")
        if case.records:
            matrix = " --matrix" if case.matrix else ""
            self.say(f"That makes its records stale; run `errbook verify {case.id}{matrix} --update`.")

    def write(self, wanted: str | None, matches: list[Case]) -> str:
        base, language = self.base, self.arguments.lang or console.locale_language()
        draft = capture.draft_of(self.failure, base, language, self.redactor)
        draft = replace(draft, captured=capture.mark_of(Path(self.arguments.script)))
        if wanted and wanted in base.drafts and capture.has_another_origin(base.drafts[wanted], draft):
            raise UsageError(
                f"{wanted} was not drafted from {self.arguments.script}, so --force leaves it; "
                f"choose another id, or delete {shown(path_of(self.folder, wanted))}"
            )
        earlier = None if wanted else self._earlier(draft)
        if earlier and not self.arguments.force:
            self.say(f"{earlier} is a draft of this error already, so nothing was written. --force replaces it.")
            return earlier
        if not (wanted or self.arguments.force) and (alike := self._drafts_with_this_error()):
            self.say(f"{alike[0].id} is a draft of this error already, from another script, so nothing was written.")
            self.say(f"If yours has another cause, draft a case of its own:\n  {self._again('--new')}")
            return alike[0].id
        entry_id = wanted or earlier or free_id(self.folder, base, draft.id)
        draft = replace(draft, id=entry_id, related=tuple(case.id for case in matches))
        self.say(f"Drafted {entry_id} in {shown(write_draft(self.folder, draft))}")
        self.say(f"  {draft.errors[0] if draft.errors else draft.title}")
        say_replacements(self.redactor, self.say)
        for item in draft.todo:
            self.say(f"  {item}")
        self._say_what_is_next(draft)
        return entry_id

    def _earlier(self, draft: Draft) -> str | None:
        """Return the id of the draft that this script gave before, with the same code or else the same error."""
        for cases in (
            [case for case in self._drafted_cases() if capture.has_script_of(case, draft)],
            self._drafts_with_this_error(),
        ):
            own = [case.id for case in cases if case.broken_scripts and not capture.has_another_origin(case, draft)]
            if len(own) > 1 and self.arguments.force:
                raise UsageError(f"{' and '.join(own)} come from this script; name the one to replace with --id")
            if own:
                return own[0]
        return None

    def _drafted_cases(self) -> list[Case]:
        return [each for each in self.base.drafts.values() if isinstance(each, Case)]

    def _drafts_with_this_error(self) -> list[Case]:
        """Return none under --new, which says that the same error has another cause."""
        cases = [] if self.arguments.new else self._drafted_cases()
        return [case for case in cases if capture.has_wording(case, self.failure)]

    def _say_what_is_next(self, draft: Draft) -> None:
        nearest = capture.nearest_environment(self.base, self.failure)
        if self.failure.environment is None:
            self.say(f"It ran in your own Python, and names the environment {draft.environment}, where CI will run it.")
        elif draft.environment == HOST.name and nearest:
            self.say(f"It names the environment host. If CI's Python lacks its packages, name {nearest} in case.yml.")
        self.say(f"1. Mend fixed.py, and write {draft.language}.md.\n2. errbook verify {draft.id} --update")
        self.say(f"3. errbook check {draft.id}\n4. Delete the line `draft: true` from case.yml.")

    def _again(self, *more: str) -> str:
        kept = ("kb", "env", "python", "device", "timeout", "id", "lang")
        options = [
            word for name in kept if (value := getattr(self.arguments, name)) for word in (f"--{name}", str(value))
        ]
        return shlex.join(["errbook", "capture", self.arguments.script, *options, *more])
