"""The tools that start and stop a command."""

import asyncio
import inspect
import re
import shutil
import subprocess
import sys
import threading
from itertools import chain
from typing import Annotated, Any

from voiced import Context, Slot, Tool, VoicedError, tool
from voiced_commands import names, runs, watcher
from voiced_commands.locale import say
from voiced_commands.names import Name
from voiced_commands.runs import Run
from voiced_commands.settings import Command, Settings

OPTION = re.compile(r"[-+@]|\w+=")
"""Programs take these for an option, a file of options, or a variable."""


class RunCommand(Tool):
    """One tool for all of the user's commands. Its sentences and its parameters come from the settings."""

    name = "run_command"
    risky = True
    background = True
    needs_setting = "run"

    def __init__(self, settings: Settings) -> None:
        self._commands = commands = settings.run
        self.sentences = [(sentence, {"command": name}) for name, one in commands.items() for sentence in one.say]
        listed = "; ".join(
            name + f" (with {', '.join(one.values)})" * bool(one.values) for name, one in commands.items()
        )
        self.description = f"Start one of the user's own commands in the background: {listed or 'there are none'}."
        self.validate, self.proposal, self.confirm, self.undo = self._validate, self._proposal, self._confirm, _undo

        async def run(context: Context, command: Name = "", again: bool = False, **given: str) -> str:
            return await self._run(context, command, again, given)

        *own, _ = inspect.signature(run).parameters.values()
        values = dict.fromkeys(value for one in commands.values() for value in one.values)
        own += [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default="", annotation=_slot(name, settings))
            for name in values
        ]
        run.__signature__ = inspect.Signature(own)  # type: ignore[attr-defined]
        self.run = run

    def _validate(self, **arguments: Any) -> None:
        self._plan(**arguments)

    def _proposal(self, **arguments: Any) -> str | bool:
        name, values = self._plan(**arguments)
        return bool(name) and _question(name, values)

    def _confirm(self, **arguments: Any) -> str | bool:
        """With something missing, the tool asks once it has that."""
        name, values = self._plan(**arguments)
        needs_a_yes = self._is_complete(name, values) and self._needs_a_yes(name, arguments.get("command", ""))
        return needs_a_yes and _question(name, values)

    def _is_complete(self, name: str, values: dict[str, str]) -> bool:
        return bool(name) and len(values) == len(self._commands[name].values)

    def _needs_a_yes(self, name: str, words: str) -> bool:
        return self._commands[name].confirm or not names.is_whole(words, name)

    async def _run(self, context: Context, words: str, again: bool, given: dict[str, str]) -> str:
        name, values = self._plan(words, again, **given)
        is_asked_for = not self._is_complete(name, values)
        if not name:
            options = names.meant(words, self._commands, is_runnable=True) or [*self._commands]
            if (place := await context.choose(say("which"), options)) is None:
                raise VoicedError(say("not-started"))
            name, values = self._plan(options[place], again, **given)
            words = name if options[1:] else ""  # A single one was not read out.
        command = self._commands[name]
        for key in [key for key in command.values if key not in values]:
            if not (answer := (await context.ask(say("what-is", value=key.replace("_", " "))) or "").rstrip(" .!?")):
                raise VoicedError(say("not-started"))
            values[key] = _checked(command, key, answer)
        if is_asked_for and self._needs_a_yes(name, words) and not await context.confirm(_question(name, values)):
            raise VoicedError(say("not-started"))
        names.mention(context, name)
        for run in [run for run in runs.every() if run.name == name and run.outcome == "running"]:
            if not (again and await context.confirm(say("restart-proposal", name=name))):
                raise VoicedError(say("already-running", name=name))
            await asyncio.to_thread(_stopped, run)
        context.keep_for_undo(_start(name, command, values, context.follows))
        if context.follows:
            return say("queued", name=name)
        return say("started", name=name, values=[*values.values()] or None)

    def _plan(self, command: str = "", again: bool = False, **given: Any) -> tuple[str, dict[str, str]]:
        """The command's name, unless the user must choose, and the values that are known. Raises if it cannot run."""
        given = {key: value for key, value in given.items() if value and key != "context"}
        if again and not command:
            if not (earlier := runs.every()):
                raise VoicedError(say("nothing-run"))
            command = earlier[0].name
        found = [command] if command in self._commands else names.meant(command, self._commands, is_runnable=True)
        if command and not found and (watched := names.runs_of(command)):
            raise VoicedError(say("from-a-terminal", name=watched[0].name))
        if not self._commands or (command and not found):
            raise VoicedError(say("unknown", name=command) if command else say("no-commands"))
        if len(found) != 1:
            return "", {}
        chosen = self._commands[name := found[0]]
        if extra := [value for key, value in given.items() if key not in chosen.values]:
            raise VoicedError(say("takes-no", name=name, value=extra[0]))
        if fault := obstacle(name, chosen):
            raise fault
        last = next((run.values for run in runs.every() if again and run.name == name), {})
        known = last | given
        return name, {key: _checked(chosen, key, known[key]) for key in chosen.values if key in known}


def obstacle(name: str, command: Command) -> VoicedError | None:
    """Why it could not be started."""
    if not command.place.is_dir():
        return VoicedError(say("no-folder", name=name, folder=command.folder))
    program, path = command.line(dict.fromkeys(command.values, ""))[0], command.environment.get("PATH")
    if not shutil.which(command.place / program if "/" in program else program, path=path):
        return VoicedError(say("no-program", name=name, program=command.command[0]))
    return None


def _slot(key: str, settings: Settings) -> object:
    """A value with choices ends where its choice does, so that "staging in ten minutes" leaves the time over."""
    lists = [one.choices.get(key, []) for one in settings.run.values() if key in one.values]

    def read(text: str) -> str | None:
        words = text.split()
        lengths = range(1, len(words) + 1)
        fitting = [n for n in lengths for one in chain(*lists) if _same(one, " ".join(words[:n]))]
        return None if fitting and len(words) not in fitting else text

    return Annotated[str, Slot(read)] if all(lists) else str


def _checked(command: Command, key: str, value: str) -> str:
    if choices := command.choices.get(key):
        fitting = [one for one in choices if one == value] or [one for one in choices if _same(one, value)]
        if len(fitting) != 1:
            raise VoicedError(say("not-a-choice", value=key.replace("_", " "), choices=choices))
        return fitting[0]
    if not (value := value.strip()) or OPTION.match(value) or not value.isprintable():
        raise VoicedError(say("like-an-option"))
    return value


def _same(choice: str, said: str) -> bool:
    return "".join(filter(str.isalnum, choice)).casefold() == "".join(filter(str.isalnum, said)).casefold()


def _question(name: str, values: dict[str, str]) -> str:
    return say("run-proposal", name=name, values=[*values.values()] or None)


def _start(name: str, command: Command, values: dict[str, str], after: str | None) -> str:
    """Returns the name of the run's folder."""
    with runs.recorded(name, values, after) as (folder, held):
        process = subprocess.Popen(
            [sys.executable, "-I", "-S", watcher.__file__, folder, *command.line(values)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=command.place,
            env=command.environment,
            pass_fds=[held],
            start_new_session=True,
        )
    threading.Thread(target=process.wait, daemon=True).start()  # Or it would stay as a zombie.
    return folder.name


def _undo(kept: str) -> str:
    if not (running := [run for run in runs.every() if run.folder.name == kept and run.outcome == "running"]):
        raise VoicedError(say("too-late"))
    return _stopped(running[0])


def _running(words: str) -> list[Run]:
    if not (found := [run for run in names.runs_of(words) if run.outcome == "running"]):
        raise VoicedError(say("not-running", name=words) if words else say("none-running"))
    return found


def _stopped(run: Run) -> str:
    if not run.stop():
        raise VoicedError(say("will-not-stop", name=run.name))
    return say("stopped-now", name=run.name)


def _stop_proposal(command: str = "") -> str | bool:
    first, *others = _running(command)
    return not others and say("stop-proposal", name=first.name)


@tool(effect="destroys", risky=True, proposal=_stop_proposal)
async def stop_command(context: Context, command: Name = "") -> str:
    """Stop a command that is running, such as the tests or a build."""
    found = _running(command)
    if (place := await context.choose(say("which"), [run.name for run in found])) is None:
        raise VoicedError(say("not-stopped"))
    names.mention(context, found[place].name)
    return await asyncio.to_thread(_stopped, found[place])
