"""The user's own names and terms reach Whisper."""

import pytest
from support.desk import configured, desk
from support.plugins import plugin
from support.sounds import joined, plain, quiet, speech

from voiced import events
from voiced.stt.whisper.transcriber import WhisperTranscriber


async def heard(text, names=(), **listen):
    await (whisper := WhisperTranscriber(configured(listen=listen))).start()
    (live := whisper.follow()).expect(names)
    return (await live.text(joined(quiet(0.3), await speech(text), quiet(0.06)))).text


async def test_the_vocabulary_gives_a_name_its_spelling():
    assert "Kaitlynn" not in await heard("Send it to Caitlin today.")
    assert "Kaitlynn" in await heard("Send it to Caitlin today.", vocabulary="Kaitlynn, Visual Studio")


@pytest.mark.parametrize("text", ["Turn on the light in the house.", "What is the capital of Peru?"])
async def test_names_change_nothing_that_was_heard_well(text):
    assert plain(await heard(text, ["Mouse", "Capitol Reef", "Lightworks", "Perusall"])) == plain(text)


async def test_a_plugins_names_mend_a_near_miss(chat):
    async with desk(chat, with_plugins=[plugin(expected_names=lambda: ["Hardware", "LibreOffice"])]) as here:
        await here.say("Who makes Libre Office?")
        assert "LibreOffice" in (await here.event(events.UserMessage)).text
