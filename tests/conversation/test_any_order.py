from hypothesis import given, settings
from hypothesis import strategies as st
from support.scene import Scene

from voiced.conversation import commands as do
from voiced.conversation import signals

WORDS = st.sampled_from(
    [
        "",
        "Jarvis.",
        "Jarvis, what is this?",
        "Stop.",
        "Mm-hm.",
        "Take me to",
        "Text only.",
        "No.",
        "Yes.",
        "Snooze.",
        "End dictation.",
    ]
)
STEP = st.tuples(
    st.sampled_from(["voice", "voice", "voice", "type", "announce", "push", "hush", "ask", "mute", "ring", "dictate"]),
    WORDS,
    st.sampled_from([0, 0.05, 0.15, 0.3, 0.5, 1, 2.5, 7]),
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.sampled_from(["open", "wake", "push"]), st.booleans(), st.booleans(), st.lists(STEP, max_size=20))
def test_whatever_happens_every_request_is_settled_and_the_floor_comes_to_rest(mode, speculate, interruptible, steps):
    scene = Scene(mode, listen={"speculate": speculate, "max_seconds": 5}, voice={"interruptible": interruptible})
    talking, muted, tickets = False, False, []
    for number, (action, words, seconds) in enumerate(steps):
        match action:
            case "voice":
                scene.end() if talking else scene.begin(words)
                talking = not talking
            case "type":
                tickets.append(scene.type(words or "Hello."))
            case "announce":
                tickets.append(-1 - number)
                scene.send(signals.Announce("Tea.", tickets[-1]))
            case "ask" if scene.turns and not scene.turns[-1].ending:
                scene.question(yes_or_no=bool(number % 2))
            case "mute":
                scene.send(signals.Muted(muted := not muted))
            case "ring" | "dictate":
                scene.send((signals.Ringing if action == "ring" else signals.Dictating)(bool(number % 3)))
            case "push" | "hush":
                scene.send(signals.Pushed() if action == "push" else signals.Hushed())
        scene.wait(seconds)
        if muted:
            assert scene.floor.state != "speaking"
            assert not any(answer.turn.aloud and not answer.ending for answer in scene.answers.values())
    if talking:
        scene.end()
    scene.send(signals.Ringing(False))
    scene.wait(250)

    assert scene.floor.state == ("muted" if muted else "idle")
    assert all(answer.ending for answer in scene.answers.values())
    settled = [*(answer.turn for answer in scene.turns), *scene.commands(do.Answer)]
    assert sorted(ticket for owner in settled for ticket in owner.tickets) == sorted(tickets)
