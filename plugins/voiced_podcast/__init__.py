"""Turning an article into a podcast."""

import asyncio
import re
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Self

import platformdirs
from pydantic import AfterValidator, BaseModel, Field, model_validator

from voiced import Context, Routine, Slot, VoicedError, call, check, do, hookimpl, parse, run
from voiced_podcast import mp3
from voiced_podcast.locale import say
from voiced_podcast.script import WORDS_A_MINUTE, Script, wrong_length

PIPER_VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
SHORTEST_ARTICLE = 50
"""Words. From less, the model would have to make it up."""


class Settings(BaseModel):
    folder: Annotated[Path, AfterValidator(Path.expanduser)] = platformdirs.user_music_path() / "Podcasts"
    host: str = ""
    guest: str = ""


def _address(text: str) -> str | None:
    return text if re.fullmatch(r"(?i)https?://\S+|([a-z0-9-]+\.)+[a-z]{2,}(:\d+)?(/\S*)?", text) else None


def _minutes(text: str) -> float | None:
    return seconds / 60 if (seconds := parse.duration(text)) else None


class Order(BaseModel):
    url: Annotated[str, Slot(_address)] = Field(description="What is the article's address?")
    minutes: Annotated[float, Slot(_minutes)] = Field(2, description="How long it should be.")

    @model_validator(mode="after")  # A bound on the field would send the sentence to the model, with no reason given.
    def _within_bounds(self) -> Self:
        if not 0.5 <= self.minutes <= 15:
            raise ValueError(say("out-of-range"))
        return self


class Episode(Order):
    words: int = 0
    article: str = ""
    script: Script | None = None


def voices(context: Context) -> dict[str, str]:
    host = context.settings.host or context.assistant.voice
    is_piper = re.search(r"^\w+-\w+-\w+$|\.onnx$", host)
    if not (guest := context.settings.guest or (is_piper and next(one for one in PIPER_VOICES if one != host))):
        raise VoicedError("It needs a second voice. Set plugins.podcast.guest to the id of one.")
    return {"host": host, "guest": guest}


def plan(state: Episode, context: Context) -> None:
    """Plan the episode."""
    voices(context)
    state.words = round(state.minutes * WORDS_A_MINUTE)


def too_little(article: str) -> bool:
    return len(article.split()) < SHORTEST_ARTICLE


async def record(script: Script, context: Context) -> str:
    """Record it."""
    takes = {}
    for speaker, voice in voices(context).items():
        texts = [text for whose, text in script.lines if whose == speaker]
        takes[speaker] = iter(await context.assistant.synthesize(texts, voice))
    in_order = [next(takes[speaker]) for speaker, _ in script.lines]
    file, seconds = await asyncio.to_thread(mp3.save, in_order, script, context.settings.folder)
    length = timedelta(seconds=round(seconds) if seconds < 90 else 60 * round(seconds / 60))
    return say("ready", length=length, file=file)


podcast = Routine(
    "podcast",
    description="Turn a web article into a podcast for two voices, saved as an MP3.",
    effect="adds",
    input=Order,
    state=Episode,
    background=True,
    goals=[
        "A listener learns the article's main points, and nothing that it does not say.",
        "It sounds like two people talking, with no headings, stage directions or addresses.",
    ],
    steps=[
        run(plan),
        call("read_page", url="{url}").into("article"),
        do(
            "Write the script. It is a conversation of about {words} words about the article below."
            " The host welcomes the listeners, asks short questions, and says goodbye. The guest answers each."
        ).returning(Script),
        run(record),
    ],
    guardrails=[
        check("The page has too little text to talk about", too_little).after("article"),
        check("The script has the wrong length", wrong_length).after("script"),
    ],
    max_corrections=3,
)


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_routines() -> list[Routine]:
    return [podcast]
