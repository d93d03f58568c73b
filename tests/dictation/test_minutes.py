"""Two channels become one series of lines. The clock is made up, and so are the words."""

import math

import numpy as np
import pytest
from support.sounds import quiet, speech

from voiced import Transcript
from voiced.audio.vad import FRAME, FRAME_SECONDS
from voiced.common.samples import RATE
from voiced.dictation.channel import MOST_WAITING
from voiced.dictation.minutes import Minutes

RELEASE = "The release is planned for Friday."


@pytest.fixture(scope="module")
async def talk():
    return await speech(RELEASE)


def hearing(*texts):
    """The computer's pieces are heard before the microphone's."""
    waiting = list(texts)

    async def transcribe(_):
        return (text := waiting.pop(0)) and Transcript(text)

    return Minutes(transcribe)


def feed(channel, start, sound):
    sound = np.concatenate([sound, quiet(1)])
    for place in range(0, len(sound), FRAME):
        channel.add(start + place / RATE + FRAME_SECONDS, sound[place : place + FRAME])


async def said(minutes, until=math.inf):
    return [(round(line.start), source, line.text) for source, line in await minutes.lines(until)]


async def test_a_line_waits_for_a_longer_one_that_began_before_it(talk):
    minutes = hearing("I agree.", "It goes on and on.")
    feed(minutes.computer, 100, np.tile(talk, 2))
    feed(minutes.microphone, 101, talk[:RATE])
    assert await said(minutes, until=103.5) == []
    assert await said(minutes) == [(100, "computer", "It goes on and on."), (101, "microphone", "I agree.")]


@pytest.mark.parametrize(
    ("after", "words", "is_kept"),
    [
        (0.2, "The release is plan for Friday", False),
        (0.2, "Sorry, I have to go.", True),
        (3, RELEASE, True),
        (0.2, "Please.", True),
        (0.2, "For Friday.", False),
    ],
)
async def test_an_echo_is_not_written_twice(talk, after, words, is_kept):
    minutes = hearing(RELEASE, words)
    feed(minutes.computer, 100, talk)
    feed(minutes.microphone, 100 + after, talk)
    assert [text for _, _, text in await said(minutes)] == [RELEASE, *[words] * is_kept]


async def test_what_is_left_out_reaches_no_transcriber(talk):
    minutes = hearing()
    feed(minutes.microphone, 100, talk)
    minutes.microphone.leave_out(100)
    assert await said(minutes) == []


async def test_a_piece_is_finished_when_its_device_closes(talk):
    minutes = hearing("The release")
    for place in range(0, RATE, FRAME):
        minutes.microphone.add(100 + place / RATE, talk[place : place + FRAME], True)
    assert await said(minutes, until=104) == [(100, "microphone", "The release")]


async def test_a_fault_and_a_backlog_leave_a_mark(talk):
    minutes = hearing(None)
    feed(minutes.computer, 100, talk)
    feed(minutes.computer, 110 + MOST_WAITING, talk)
    assert await said(minutes) == [(100, "computer", ""), (110 + MOST_WAITING, "computer", "")]
