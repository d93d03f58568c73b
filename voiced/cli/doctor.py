"""`voiced doctor`: a line for each thing that the assistant needs."""

import asyncio
import logging
import shlex
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from voiced.audio.chimes import chime
from voiced.audio.mixer import Mixer
from voiced.audio.track import Track
from voiced.cli import service
from voiced.cli.client import Client, daemon_muted
from voiced.cli.terminal import printable
from voiced.common.samples import RATE, silence
from voiced.config import load_config
from voiced.config.loading import config_file, dotenv_beside, read_text
from voiced.diagnostics.checks import Checks, Recording, checks_for
from voiced.diagnostics.headset import headset_advice
from voiced.diagnostics.languages import language_gaps
from voiced.diagnostics.tool_room import tool_room
from voiced.errors import VoicedError, explain
from voiced.language import say
from voiced.masking import SECRET_NAME, Masker
from voiced.paths import database_path, socket_path
from voiced.store.database import Database
from voiced.weights.folders import forget_checks

LISTEN_SECONDS = 1.5

HEARS_ITSELF = (
    "A voice was heard while it spoke. If nobody was talking, it will interrupt itself: turn the speaker down, move it"
    " from the microphone, or set voice.interruptible = false."
)
HEARD_ONCE = "A voice was heard in one of two trials. If replies interrupt themselves, turn the speaker down."
NO_MONITOR = "but without PulseAudio or PipeWire it cannot cancel other programs' sound"


class Report:
    """Prints the result of each check, and remembers which failed."""

    def __init__(self) -> None:
        self.faulty: set[str] = set()
        self.masker = Masker()

    def line(self, verdict: str, subject: str, text: str) -> None:
        print(f"{verdict:<7}{subject:<13}{printable(self.masker(text))}")
        if verdict == "FAULT":
            self.faulty.add(subject)

    @contextmanager
    def check(self, subject: str) -> Iterator[list[str]]:
        """Run one check. The block appends its findings to the list, or raises to report a fault."""
        findings: list[str] = []
        try:
            yield findings
        except Exception as error:
            self.line("FAULT", subject, explain(error))
        else:
            self.line("ok", subject, ", ".join(findings))


def examine(config: Path | None) -> bool:
    """Run every check, and return whether all passed."""
    logging.getLogger("voiced.plugins.manager").setLevel(logging.ERROR)  # The report names each fault itself.
    logging.getLogger("voiced.llm").setLevel(logging.WARNING)
    report = Report()
    forget_checks()  # So each model that is tried is read in full, and made again if it is damaged.
    _check_daemon(report)
    try:
        with daemon_muted() as was_muted:
            asyncio.new_event_loop().run_until_complete(_check_parts(report, config, was_muted))
    except VoicedError as error:
        report.line("FAULT", "config", str(error))
    with report.check("database") as found:
        if Database(database_path()).run("PRAGMA quick_check(1)") != [("ok",)]:
            raise VoicedError(f"{database_path()} is damaged. Move it away to start afresh.")
        found.append(str(database_path()))
    _check_service(report)
    print(f"\nFix: {', '.join(sorted(report.faulty))}." if report.faulty else "\nAll is well.")
    return not report.faulty


def _check_daemon(report: Report) -> None:
    if not (daemon := Client(socket_path(), 10)).reachable():
        return report.line("note", "daemon", "It is not running. `voiced run` starts it.")
    with report.check("daemon") as found:
        if faults := (status := daemon.get("/status"))["faults"]:
            raise VoicedError(" ".join(faults))
        found.append(status["state"])
    return None


async def _check_parts(report: Report, config: Path | None, muted: bool) -> None:
    async with checks_for(load_config(config)) as checks:
        runtime, speech, file = checks.runtime, checks.speech, config_file(config)
        report.masker = runtime.masker
        report.line("ok", "config", str(file) if file.exists() else "the defaults")
        _check_keys(report, config)
        if gaps := language_gaps(speech.config):
            report.line("note", "languages", " ".join(gaps))
        sample = None
        with report.check("voice") as found:
            sample = await checks.synthesize(say("voice-sample"))
            found.append(speech.config.voice.synthesizer)
        if muted:
            report.line("note", "devices", "They were not tried, as voiced is muted. Run `voiced unmute` first.")
        else:
            await _check_devices(report, checks, sample)
        with report.check("transcriber") as found:
            if speech.config.listen.mode == "wake":
                await (await speech.wake_detector()).detect(silence(RATE))
            await checks.transcribe()
            found.append(speech.config.listen.transcriber)
        if runtime.language.data["models"]["encoder"]:
            with report.check("encoder") as found:
                await checks.encode()
                found.append("requests are matched by meaning")
        for subject, handle in {"model": runtime.agent.models.first, "fallback": runtime.agent.models.fallback}.items():
            if handle:
                with report.check(subject) as found:
                    found.append(await checks.answer(handle))
        await runtime.plugins.connect()
        with report.check("plugins") as found:
            rows = runtime.plugins.report()
            if faults := [f"{row['name']}: {row['error']}" for row in rows if row["error"]]:
                raise VoicedError(f"{' '.join(faults)} Fix it, or add it to plugins.disable.")
            found += [row["name"] for row in rows if row["health"] != "disabled"] or ["none"]
        for subject, finding in await runtime.plugins.hooks.check_setup():
            if isinstance(finding, Exception):
                report.line("note" if isinstance(finding, Warning) else "FAULT", subject, str(finding))
            else:
                report.line("ok", subject, finding)
        if "model" not in report.faulty:
            all_shown, text = await tool_room(runtime.agent)
            report.line("ok" if all_shown else "note", "tools", text)


async def _check_devices(report: Report, checks: Checks, sample: Track | None) -> None:
    recording = None
    with report.check("microphone") as found:
        recording = await checks.record(LISTEN_SECONDS)
        found.append(recording.device)
    if recording:
        if advice := headset_advice(recording.device, named=bool(checks.speech.config.listen.device)):
            report.line("note", "microphone", advice)
        with report.check("level") as found:
            found.append(recording.level())
    with report.check("speaker") as found:
        await checks.play(chime("listening"))
        found.append("you should have heard a chime")
    if sample and recording and not report.faulty & {"level", "speaker"}:
        await _check_room(report, checks, sample, recording)


async def _check_room(report: Report, checks: Checks, sample: Track, quiet: Recording) -> None:
    with report.check("echo") as found:
        room, hears_itself = await checks.echo(sample, quiet)
        if hears_itself:  # One dropout on a busy machine shifts the echo, and spoils a trial.
            room, hears_itself = await checks.echo(await checks.synthesize(say("voice-sample")), quiet)
            if not hears_itself:
                report.line("note", "advice", HEARD_ONCE)
        report.line("ok", "room", str(room))
        for advice in room.advice():
            report.line("note", "advice", advice)
        if hears_itself and checks.speech.config.voice.interruptible:
            raise VoicedError(HEARS_ITSELF)
        found.append("it does not interrupt itself")
        with closing(Mixer()) as mixer:
            monitor = mixer.survey().monitor
        found.append("and can cancel other programs' sound" if monitor else NO_MONITOR)


def _check_keys(report: Report, config: Path | None) -> None:
    """Check that stored keys are private. The checks that use a key show whether it is accepted."""
    file = config_file(config)
    with report.check("keys") as found:
        names = [name for name in dotenv_beside(file) if SECRET_NAME.search(name)]
        holders = [file.parent / ".env"] * bool(names)
        holders += [file] if file.exists() and report.masker.knows_any(read_text(file)) else []
        if exposed := [str(holder) for holder in holders if holder.stat().st_mode & 0o077]:
            raise VoicedError(f"Other users may be able to read your keys. Run: chmod 600 {shlex.join(exposed)}")
        found += [f"private in {holder}" for holder in holders] or ["none is stored"]
    if service.manager().file.exists() and (warning := service.unseen_variables(config)):
        report.line("note", "keys", warning)


def _check_service(report: Report) -> None:
    if not (manager := service.manager()).file.exists():
        return report.line("note", "service", "It is not installed. `voiced service install` starts voiced at login.")
    with report.check("service") as found:
        if not (state := manager.state()).startswith("running") and not Client(socket_path()).reachable():
            raise VoicedError(f"Its state is {state}. See `voiced service logs`, then run `voiced service start`.")
        found.append(state)
    return None
