import contextlib
from argparse import Namespace
from collections.abc import Sequence

from errbook.cli import console
from errbook.cli.bases import choose_base
from errbook.cli.run_text import offers_text, run_text, summary
from errbook.kb.folder import BaseFolder
from errbook.kb.load import load_base
from errbook.model import Base, ErrbookError, Run, UsageError
from errbook.verify import plan
from errbook.verify.changes import changes_since
from errbook.verify.interpreter import Interpreter, own_interpreter
from errbook.verify.obstacles import errors_in
from errbook.verify.options import Options
from errbook.verify.runner import Runner
from errbook.verify.schedule import default_jobs
from errbook.verify.verifier import verify

_JSON_FIELDS = ("id", "example", "environment", "status", "reason", "expected", "actual", "reused")


def run(arguments: Namespace) -> int:
    folder = choose_base(arguments.kb, or_bundled=False)
    # Recording a case also notes where its two languages stand.
    base = load_base(folder, with_drift=arguments.update)
    runner = Runner(folder, base, _options(arguments), console.note, _own_interpreter(base, arguments))
    tasks = _tasks(folder, base, arguments)
    say = console.note if arguments.json else console.say
    finished: dict[plan.Task, list[Run]] = {}
    done, total = 0, sum(len(task.examples) for task in tasks)
    with contextlib.closing(verify(runner, tasks, arguments.jobs or default_jobs())) as results:
        for task, finished[task] in results:
            for number, result in enumerate(finished[task]):
                done += number < len(task.examples)
                say(f"[{done:{len(str(total))}}/{total}] {run_text(result, folder.root)}")
                for replacement in result.redacted if arguments.update else ():
                    say(f"    redacted {replacement}")
    runs = [result for task in tasks for result in finished[task]]
    for text in offers_text(runs, folder.root):
        say(text)
    if arguments.json:
        matrix = {"matrix": [_as_json(result) for result in runs if result.matrix]} if arguments.matrix else {}
        console.say_json({"runs": [_as_json(result) for result in runs if not result.matrix], **matrix})
    else:
        console.say(summary(runs))
    return _exit_status(runs, arguments)


def _options(arguments: Namespace) -> Options:
    return Options(
        update=arguments.update,
        reuse=arguments.reuse,
        fresh=arguments.fresh,
        allow_network=arguments.allow_network,
        low_disk=arguments.low_disk,
        unconfined=arguments.unconfined,
        timeout=arguments.timeout,
        memory=arguments.memory * 10**6 if arguments.memory else Options.memory,
    )


def _own_interpreter(base: Base, arguments: Namespace) -> Interpreter | None:
    if arguments.python is None:
        return None
    if len(plan.named_environments(base, arguments.env)) != 1:
        raise UsageError("--python stands in for one environment; name it with --env NAME")
    if arguments.matrix or arguments.reuse:
        raise UsageError("--matrix and --reuse rest on locked environments; leave them out with --python")
    return own_interpreter(arguments.python)


def _tasks(folder: BaseFolder, base: Base, arguments: Namespace) -> list[plan.Task]:
    if arguments.matrix and (unread := errors_in(folder, base, "environments.yml")):
        raise ErrbookError(f"cannot tell which versions there are: {unread[0]}")
    tasks = [
        task
        for entry in plan.named_entries(folder, base, arguments.ids)
        for task in plan.tasks_of(base, entry, matrix=arguments.matrix, update=arguments.update)
    ]
    if arguments.env:
        tasks = plan.within(base, tasks, {each.name for each in plan.named_environments(base, arguments.env)})
    if arguments.changed is not None:
        tasks = list(filter(changes_since(folder, base, arguments.changed).touch, tasks))
    return plan.shard(tasks, *arguments.shard) if arguments.shard else tasks


def _exit_status(runs: Sequence[Run], arguments: Namespace) -> int:
    statuses = {result.status for result in runs}
    if arguments.matrix and not arguments.update and any(r.matrix and r.record and not r.reused for r in runs):
        console.note("errbook: runs.yml is as it was; --update records these results")
    if statuses - {"skipped"}:
        return int("failed" in statuses)
    selects = arguments.changed is not None or arguments.shard or arguments.env
    hint = "; --allow-empty makes that no failure" if selects and not arguments.allow_empty else ""
    console.note(f"errbook: nothing was run, so nothing is verified{hint}")
    return 0 if arguments.allow_empty else 1


def _as_json(result: Run) -> dict[str, object]:
    fields = {name: getattr(result, name) for name in _JSON_FIELDS}
    if result.matrix:
        fields["outcome"] = result.record and result.record.outcome
        fields["offer"] = result.offer and {"type": result.offer.type, "message": result.offer.message}
    return fields | {"path": result.location.path, "line": result.location.line}
