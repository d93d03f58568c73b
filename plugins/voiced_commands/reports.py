"""The tools that say how a run went."""

import time
from datetime import timedelta

from voiced import Context, VoicedError, formats, tool
from voiced_commands import names, output
from voiced_commands.locale import say
from voiced_commands.names import NameOrPronoun
from voiced_commands.runs import Run

JUST_NOW = 60


def told(run: Run) -> str:
    """How it ended, or that it has not. This holds none of its output."""
    if run.outcome == "running" and run.is_unstarted:
        return say("waiting", name=run.name)
    took = formats.duration(max(1, (run.ended or time.time()) - run.started), units=2)
    since = time.time() - run.ended
    ago = timedelta(minutes=since // 60) if run.ended and since >= JUST_NOW else None
    outcome = say("killed" if run.outcome == "failed" and run.status < 0 else run.outcome, name=run.name, took=took)
    return f"{outcome} {say('ago', ago=ago)}" if ago else outcome


def latest(context: Context, words: str, failed_first: bool = False) -> Run:
    if not (found := names.runs_of(words)):
        raise VoicedError(say("not-run", name=words) if words else say("nothing-run"))
    run = next((run for run in found if failed_first and not words and run.outcome == "failed"), found[0])
    names.mention(context, run.name)
    return run


@tool(effect="reads")
def check_command(context: Context, command: NameOrPronoun = "") -> str:
    """Say whether a command, such as the tests or a build, succeeded, failed or is still running.

    Args:
        command: By default, the latest.
    """
    return told(latest(context, command))


@tool(effect="reads", untrusted=True)
def explain_failure(context: Context, command: NameOrPronoun = "") -> str:
    """Say what went wrong in a command, such as which tests failed.

    Args:
        command: By default, the latest that failed.
    """
    if (run := latest(context, command, failed_first=True)).outcome != "failed":
        return told(run)
    lines, more = output.failures(run.output, context.masked)
    why = say("it-said", lines="; ".join(lines), more=more) if lines else say("it-said-nothing")
    return " ".join([told(run), *[say("status", status=str(run.status))] * (run.status > 0 and not lines), why])


@tool(effect="reads", untrusted=True)
def read_command_output(context: Context, command: NameOrPronoun = "") -> str:
    """Read the last lines that a command printed.

    Args:
        command: By default, the latest.
    """
    lines = output.last_lines((run := latest(context, command)).output, context.masked)
    return say("last-lines", name=run.name, lines="; ".join(lines)) if lines else say("no-output", name=run.name)


@tool(effect="reads")
def list_commands(context: Context) -> str:
    """List the user's own commands, and those that are running."""
    known = list(context.settings.run)
    running = [*dict.fromkeys(run.name for run in names.runs_of("") if run.outcome == "running")]
    names.mention(context, *known or running)
    yours = say("commands", names=known, count=len(known)) if known else say("no-commands")
    return f"{yours} {say('now-running', names=running) if running else say('none-running')}"


TOOLS = [check_command, explain_failure, read_command_output, list_commands]
