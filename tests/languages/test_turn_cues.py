import pytest

from voiced.languages.en import turn_cues


@pytest.mark.parametrize(
    "text",
    [
        "Remind me to",
        "Remind me too.",
        "Could you tell me?",
        "What is the meaning of",
        "Send the report to my.",
        "What is the difference between a frog and?",
        "I was wondering if",
        "Play something by...",
        "Add eggs, flour,",
        "How far is it to the",
        "Turn the heating up because, um",
    ],
)
def test_unfinished(text):
    assert turn_cues.is_unfinished(text)


@pytest.mark.parametrize(
    "text",
    [
        "What is the capital of Peru?",
        "What is glass made of?",
        "Who should I talk to?",
        "Turn the lights on.",
        "Which foods have vitamin A?",
        "Tell me what the time is.",
        "Add some bread too.",
        "Thank you.",
        "No.",
        "",
    ],
)
def test_finished(text):
    assert not turn_cues.is_unfinished(text)


@pytest.mark.parametrize("text", ["Don't stop.", "Stop the timer.", "Where is the bus stop?", "Unstoppable", "Okay."])
def test_only_a_bare_stop_is_a_stop(text):
    assert not turn_cues.is_stop(text)


@pytest.mark.parametrize("text", ["Talk to me about owls.", "Is this text only for members?"])
def test_only_a_bare_request_switches_between_voice_and_text(text):
    assert turn_cues.asks_for_voice(text) is None
