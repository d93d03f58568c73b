"""The system's volume."""

from typing import Literal

from voiced import Context, VoicedError, tool
from voiced_desktop import examples
from voiced_desktop.system import mixer

Direction = Literal["up", "down"]

STEP = 10

WHOSE = "[all] [the|your|my] [speaker|speakers|music|system|computer|sound|current]"
A_WHILE = "[for (now|a (while|bit|moment))]"
OF = "[(of|on|for|from) [the|my] (music|speaker|speakers|computer)]"
SOUND = f"{WHOSE} (volume|sound|audio|music|speaker|speakers) [level|volume] {OF}"
VOLUME = f"{WHOSE} (volume|sound level) [level] {OF}"
OUTPUT = "[the|your|my|all] (volume|sound|sounds|audio|speaker|speakers)"
SOME = "[a (little|bit|little bit|notch|tad) [more]|slightly|some|more|a lot|much|way]"
MOST = "(max|maximum|full|loudest|highest) [level|setting]"
LEAST = "(min|minimum|lowest|quietest) [level|setting]"
TURN = "(turn|put|bring|take|crank|pump)"
UP, DOWN = "(increase|raise|boost|up)", "(decrease|lower|reduce|drop|soften)"
LOUDER, QUIETER = "(louder|more loudly|loudly)", "(quieter|softer|[more] (quietly|softly))"


def _turning(way: str, verb: str, comparative: str, complaint: str) -> list[tuple[str, dict[str, str]]]:
    turn = f"{TURN} ({way} {SOUND}|({SOUND}|it) {way})"
    preface = f"[[it is|that is|you are|you're] too {complaint}]"
    sentences = [
        f"{preface} ({turn}|{verb} {SOUND}|(volume|sound) ({way}|{verb})) {SOME} [[by] {{percent}} [percent]]",
        f"[(make|turn|set) (it|{SOUND})|speak|talk|be|play [it]] {SOME} {comparative} [volume|to me]",
        f"((make|turn|set) {VOLUME}|volume) {SOME} {'higher' if way == 'up' else 'lower'}",
        f"[it is|that is|you are|you're|{SOUND} is] {SOME} too {complaint}",
    ]
    return [(sentence, {"direction": way}) for sentence in sentences]


def _all_the_way(way: str, verb: str, end: str, percent: int) -> list[tuple[str, dict[str, int]]]:
    fully = f"(all the way {way}|{way} all the way|{way} as far as it (goes|will go)|[{way}] to [the] {end})"
    sentences = [
        f"({TURN} ({SOUND}|it)|[set] {VOLUME}) {fully}",
        f"(turn [{way}]|{verb}) {SOUND} (all the way [{way}]|[{way}] to [the] {end})",
        f"{end} volume",
    ]
    return [(sentence, {"percent": percent}) for sentence in sentences]


def _propose_volume(percent: int | None = None, direction: Direction | None = None) -> str | bool:
    if direction:
        return f"Turn the volume {direction}{f' by {percent} percent' if percent else ''}?"
    return percent is not None and f"Set the volume to {percent} percent?"


def _before() -> tuple[int, bool] | None:
    """The level, and whether it is muted. An old pactl can set them but not read them."""
    try:
        return mixer.level(), mixer.is_muted()
    except VoicedError:
        return None


def _restore_volume(kept: tuple[int, bool] | None) -> str:
    if not kept:
        raise VoicedError("I could not read the volume before, so I cannot put it back.")
    level, muted = kept
    mixer.set_level(level)
    mixer.set_muted(muted)
    return f"The volume is back at {level} percent{', and muted' * muted}."


def _restore_mute(kept: bool) -> str:
    mixer.set_muted(kept)
    return "The sound is off again." if kept else "The sound is back on."


@tool(
    effect="changes",
    private=False,
    sentences=[
        *_turning("up", UP, LOUDER, "(quiet|soft)"),
        *_turning("down", DOWN, QUIETER, "loud"),
        ("(speak up|raise your voice|i (can't|cannot) hear you [speak up|speak louder])", {"direction": "up"}),
        ("(lower your voice|quiet down|keep it down|not so loud)", {"direction": "down"}),
        f"[set|change|put|adjust] {VOLUME} [to|at] {{percent}} [percent]",
        f"({TURN} [up|down]|{UP}|{DOWN}) {SOUND} [up|down] to {{percent}} [percent]",
        f"({TURN} it|{VOLUME}) (up|down) to {{percent}} [percent]",
        *_all_the_way("up", UP, MOST, 100),
        *_all_the_way("down", DOWN, LEAST, mixer.QUIETEST),
        *(
            (f"[set|turn|put|keep|change] {VOLUME} [to|on|at] {word}", {"percent": percent})
            for word, percent in {"low": 20, "(medium|half)": 50, "high": 80}.items()
        ),
        f"(what is|check|tell me) {VOLUME} [at]",
    ],
    examples=examples.SET_VOLUME,
    proposal=_propose_volume,
    undo=_restore_volume,
)
def set_volume(context: Context, percent: int | None = None, direction: Direction | None = None) -> str:
    """Set the speakers' volume, or move it in a direction. With no arguments, read it."""
    if percent is not None and not 0 <= percent <= 100:
        raise VoicedError("The volume goes from 0 to 100 percent.")
    level = mixer.level() if percent is None or direction else percent
    if direction:
        step = percent or STEP
        level = max(level, min(level + step, 100)) if direction == "up" else max(level - step, 0)
    if direction or percent is not None:
        context.keep_for_undo(_before())
        mixer.set_level(level)
        if direction != "down":
            mixer.set_muted(False)
    return f"The volume is {level} percent."


@tool(
    effect="changes",
    private=False,
    sentences=[
        f"(mute|silence) ({SOUND}|it|everything|all [the] (sound|sounds|audio|speakers)) {A_WHILE}",
        f"([be] (mute|muted)|(turn|switch|shut) (off {OUTPUT}|{OUTPUT} off)|(stop|cut|kill) {OUTPUT}) {A_WHILE}",
        "((sound|volume|speaker|speakers) (off|mute)|no [more] sound)",
        f"([turn|put|set|go|switch] [{SOUND}|it] (on|to) (mute|silent) [mode]|(mute|silent mode) on)",
        (
            f"((unmute|un mute) [{SOUND}|it]|mute off|(sound|audio) on|turn (off mute|mute off))",
            {"muted": False},
        ),
        (f"(turn|switch) ([back] on {OUTPUT}|{OUTPUT} [back] on)", {"muted": False}),
    ],
    examples=examples.MUTE_VOLUME,
    proposal=lambda muted=True: "Mute the speakers?" if muted else "Turn the sound back on?",
    undo=_restore_mute,
    risky=True,
)
def mute_volume(context: Context, muted: bool = True) -> str:
    """Mute or unmute the speakers."""
    if not (before := _before()) or before[1] != muted:
        context.keep_for_undo(not muted)
    mixer.set_muted(muted)
    return "The sound is off." if muted else "The sound is on."
