"""Starting and stopping a meeting's notes, asking after them, and summarising them."""

from datetime import datetime, timedelta
from pathlib import Path

from voiced import Context, VoicedError, tool
from voiced_meetings import page
from voiced_meetings.locale import say
from voiced_meetings.scribe import Scribe, scribe_of

LAST_WORDS = 45
"""Seconds that a reply waits for them to be transcribed."""


def _consent_question(context: Context) -> str:
    if scribe_of(context).is_writing:
        raise VoicedError(say("already"))
    if context.assistant.state == "muted":
        raise VoicedError(say("muted"))
    context.scratch["asked"] = True
    return say("consent", service=context.assistant.remote_transcriber)


async def _stop_again(context: Context, kept: str) -> str:
    if not (scribe := scribe_of(context)).is_writing or scribe.latest != Path(kept):
        raise VoicedError(say("not-taking-notes"))
    return (await _stopped(scribe))[0]


@tool(effect="adds", confirm=_consent_question, undo=_stop_again, risky=True, proposal=lambda: False, only_now=True)
async def start_meeting_notes(context: Context) -> str:
    """Transcribe a meeting or a call into a file until told to stop. It asks for the consent itself."""
    if not (context.scratch.get("asked") or await context.confirm(_consent_question(context))):  # In every mode.
        return say("not-started")
    context.keep_for_undo(str(await scribe_of(context).start()))
    return say("started" if context.assistant.hears_the_computer else "started-with-microphone")


async def _stopped(scribe: Scribe) -> tuple[str, Path | None]:
    """The reply, and the file if it is whole and holds anything."""
    file = scribe.latest
    if not await scribe.stop(LAST_WORDS):
        return say("stopped-still-writing"), None
    if not file or file != scribe.latest:
        return say("stopped-with-nothing"), None
    return say("stopped", length=_length(scribe)), file


def _length(scribe: Scribe) -> timedelta:
    seconds = (datetime.now() - scribe.began).total_seconds()
    return timedelta(seconds=max(1, round(seconds)) if seconds < 60 else 60 * round(seconds / 60))


def _propose_stopping(context: Context) -> str:
    if not scribe_of(context).is_writing:
        raise VoicedError(say("not-taking-notes"))
    return say("stop-proposal")


@tool(effect="changes", private=False, proposal=_propose_stopping, timeout=LAST_WORDS + 30)
async def stop_meeting_notes(context: Context) -> str:
    """Stop transcribing the meeting, and have its summary written."""
    if not (scribe := scribe_of(context)).is_writing:
        raise VoicedError(say("not-taking-notes"))
    reply, file = await _stopped(scribe)
    try:
        model = await context.assistant.writing_model() if file else None
    except VoicedError as error:
        return f"{reply} {say('summary-failed', reason=str(error))}"
    if not (file and model) or (not model.local and await context.assistant.is_locked()):
        return reply
    if model.local:
        scribe.summarise(file, model.name)
        return f"{reply} {say('summarising')}"
    return await _summarise_if_agreed(context, file, model.name, before=reply)


async def _summarise_if_agreed(context: Context, file: Path, model_name: str, before: str = "") -> str:
    if not await context.confirm(f"{before} {say('may-send', model=model_name)}".strip()):
        return say("not-sent")
    scribe_of(context).summarise(file, model_name)
    return say("summarising")


@tool(effect="reads")
async def find_meeting_notes(context: Context) -> str:
    """Say whether a meeting is being transcribed, and where the latest one's notes are."""
    if not (file := (scribe := scribe_of(context)).latest):
        return say("no-notes")
    where = {"name": file.name, "folder": file.parent}
    return say("under-way", length=_length(scribe), **where) if scribe.is_writing else say("latest", **where)


@tool(effect="reads", untrusted=True, ephemeral=True)
async def summarise_meeting(context: Context) -> str:
    """Give the summary and the actions of the latest meeting that was transcribed, or have them written."""
    if (scribe := scribe_of(context)).is_writing:
        raise VoicedError(say("stop-first"))
    if not ((file := scribe.latest) and page.transcript_in(file)):
        raise VoicedError(say("no-notes"))
    if written := page.summary_in(file):
        return written
    if scribe.is_summarising:
        return say("summarising")
    if not (model := await context.assistant.writing_model()):
        raise VoicedError(say("needs-a-model"))
    if not model.local:
        return await _summarise_if_agreed(context, file, model.name)
    scribe.summarise(file, model.name)
    return say("summarising")


TOOLS = [start_meeting_notes, stop_meeting_notes, find_meeting_notes, summarise_meeting]
