"""The scenarios. Each takes a bench whose assistant is warm, and returns its figures."""

import time

import numpy as np
import soundfile as sf
from bench import Bench
from clips import Clip, joined
from devices import RATE
from spoken_requests import FOR_SKILLS, HESITANT, QUESTIONS

Figures = dict[str, float | None]
OWN_SPEAKER_ECHO_DB = -6


def spread(seconds: list[float]) -> Figures:
    return {f"p{q}_ms": round(np.percentile(seconds, q) * 1000) if seconds else None for q in (50, 95)}


def longest_gap(sounds: np.ndarray) -> float:
    return float(np.diff(sounds).max(initial=0))


def promptness(waits: list[float | None]) -> Figures:
    """Sums up what `Bench.ask` returned. The percentiles leave out cut-ins, which would flatter them."""
    answered = [wait for wait in waits if wait is not None]
    return spread([wait for wait in answered if wait > 0]) | {
        "turns": len(waits),
        "cut_in": sum(wait <= 0 for wait in answered),
        "unanswered": len(waits) - len(answered),
    }


def turns(bench: Bench, clips: list[Clip]) -> Figures:
    """Make each request, and hear its reply out."""
    waits, gaps, slots, requests = [], [], [], 0
    for clip in clips[: bench.count]:
        began = bench.room.now()
        waits.append(bench.ask(clip))
        bench.room.wait_for_quiet()
        gaps.append(longest_gap(bench.room.sounds(began + clip.end)))
        slots += bench.understood(clip)
        requests += len(bench.llm.heard)
    return promptness(waits) | {
        "slots_heard": round(float(np.mean(slots)), 3),
        "gap_ms": round(np.median(gaps) * 1000),
        "llm_requests": requests,
    }


def latency(bench: Bench) -> Figures:
    """A request that the model answers, timed from its last word to the first sound."""
    return turns(bench, bench.clips())


def pause(bench: Bench) -> Figures:
    """The user stops for a while where the request is plainly unfinished."""
    paused = []
    for clip in bench.clips():
        if clip.pause_at:
            audio = np.insert(clip.audio, int(clip.pause_at * RATE), np.zeros(int(bench.pause * RATE)))
            paused.append(Clip(audio, clip.start, clip.end + bench.pause, slots=clip.slots))
    return turns(bench, paused)


def echo(bench: Bench) -> Figures:
    """Long replies leak back into the microphone; each must play as it does with no echo."""

    def listen_through(clip: Clip) -> tuple[int, float, int]:
        """The reply's audible frames, its longest gap, and the model requests made while it played."""
        began = bench.room.now()
        bench.ask(clip)
        requests = len(bench.llm.heard)
        bench.room.wait_for_quiet(2.5, timeout=25)
        sounds = bench.room.sounds(began)
        return len(sounds), longest_gap(sounds), len(bench.llm.heard) - requests

    bench.llm.long_replies = True
    clips = bench.clips()[: bench.count]
    replies = [listen_through(clip) for clip in clips]
    bench.room.remove_echo()
    bench.room.wait_for_quiet(4, timeout=40)
    clean_frames, clean_gap, _ = np.max([listen_through(clip) for clip in clips[:2]], axis=0)
    broken = [
        frames < max(1000, 0.85 * clean_frames) or gap > clean_gap + 0.2 or extra for frames, gap, extra in replies
    ]
    return {"replies": len(clips), "self_interrupted": sum(map(bool, broken))}


def barge(bench: Bench) -> Figures:
    """The user talks over a long reply that echoes; timed from their first sound to the speaker's last."""
    clips, stops, slots, missed, silent = bench.clips(), [], [], 0, 0
    for question, clip in zip(clips[: bench.count], reversed(clips), strict=False):
        bench.llm.long_replies = True
        bench.ask(question)
        time.sleep(1.2)
        bench.llm.long_replies = False
        bench.llm.heard.clear()
        began = bench.say(clip.audio)
        onset, sounds = began + clip.start, bench.room.sounds(began - 0.2)
        during = sounds[sounds < began + clip.end]
        if not len(during):
            silent += 1
        elif during[-1] > began + clip.end - 0.4:
            missed += 1
        else:
            stops.append(max(0, during[-1] - onset))
        bench.room.wait_for_sound(began + clip.end, 8)
        bench.room.wait_for_quiet(timeout=25)
        slots += bench.understood(clip)
    return spread(stops) | {
        "tries": bench.count,
        "missed": missed,
        "already_silent": silent,
        "slots_heard": round(float(np.mean(slots)), 3),
    }


def wake(bench: Bench) -> Figures:
    """'Jarvis' and a request, by real speakers; then other talk and kitchen noise, which must draw no request."""
    commands = bench.clips()
    figures = turns(bench, bench.addressed())
    bench.room.wait_for_quiet(3)
    bench.llm.heard.clear()
    tape_from, cpu = bench.room.now(), bench.assistant.usage()[0]
    for other, clip in zip(bench.clips("wake/snowboy")[: bench.count], reversed(commands), strict=False):
        bench.say(np.pad(joined(other, clip).audio, (0, RATE)))
    figures["cpu_talk"] = round((bench.assistant.usage()[0] - cpu) / (bench.room.now() - tape_from) * 100, 1)
    bench.room.say(sf.read(bench.data / "kitchen.flac")[0])
    return figures | {"false_requests": len(bench.llm.heard), "false_sound_ms": len(bench.room.sounds(tape_from)) * 10}


def tv(bench: Bench) -> Figures:
    """'Jarvis' and a request while someone else talks on across the room, 12 dB under the user."""
    with bench.room.playing(bench.from_afar(bench.background("talk.flac", -12)), "mouth"):
        figures = unprompted(bench)
        return figures | turns(bench, bench.addressed())


def company(bench: Bench) -> Figures:
    """The same with that talk only 6 dB under the user, and follow-ups on."""
    clips, slots, unanswered, overheard = bench.addressed()[: bench.count], [], 0, 0
    with bench.room.playing(bench.from_afar(bench.background("talk.flac", -6)), "mouth"):
        time.sleep(10)
        for clip in clips:
            bench.ask(clip)
            slots += (heard := bench.understood(clip))
            unanswered += not any(heard)
            bench.llm.heard.clear()
            time.sleep(12)  # The reply, and the time for a follow-up.
            overheard += bool(bench.llm.heard)
    share = round(float(np.mean(slots)), 3)
    return {"turns": len(clips), "unanswered": unanswered, "slots_heard": share, "overheard": overheard}


def music(bench: Bench) -> Figures:
    """A request over music from the computer."""
    return over_own_speaker(bench, "music.flac")


def podcast(bench: Bench) -> Figures:
    """A request over talk from the computer."""
    return over_own_speaker(bench, "talk.flac")


def over_own_speaker(bench: Bench, recording: str) -> Figures:
    """'Jarvis' and a request while another program plays; at the microphone it is as loud as the user."""
    clips, slots, unanswered, levels = bench.addressed()[: bench.count], [], 0, []
    with bench.room.playing(bench.background(recording, -OWN_SPEAKER_ECHO_DB), "speaker"):
        began = bench.room.now()
        figures = unprompted(bench)
        usual = bench.room.tape(began)[:, 0].std()
        for clip in clips:
            bench.llm.heard.clear()
            began = bench.say(clip.audio)
            levels.append(bench.room.tape(began + clip.end - 1)[:RATE, 0].std())
            time.sleep(3)
            unanswered += not bench.llm.heard
            slots += bench.understood(clip)
            time.sleep(5)
        began = bench.room.now()
        time.sleep(15)
        after = bench.room.tape(began)[:, 0].std()
    relative = {"ducked_db": np.median(levels), "after_db": after}
    decibels = {name: round(20 * np.log10(max(level, 1e-5) / usual)) for name, level in relative.items()}
    figures |= {"turns": len(clips), "unanswered": unanswered, "slots_heard": round(float(np.mean(slots)), 3)}
    return figures | decibels


def unprompted(bench: Bench, seconds: int = 30) -> Figures:
    """What the background alone costs and causes."""
    bench.llm.heard.clear()
    cpu = bench.assistant.usage()[0]
    time.sleep(seconds)
    percent = (bench.assistant.usage()[0] - cpu) / seconds * 100
    return {"cpu_background": round(percent, 1), "false_requests": len(bench.llm.heard)}


def idle(bench: Bench) -> Figures:
    """Memory after a question and a quiet time; then percent of one core in a quiet room, and in a kitchen."""
    bench.ask(bench.spoken[0], timeout=30)
    bench.room.wait_for_quiet()
    figures: Figures = {"busy_rss_mb": round(bench.assistant.usage()[1])}
    time.sleep(bench.quiet)
    figures["rss_mb"] = round(bench.assistant.usage()[1])
    bench.llm.heard.clear()
    kitchen = sf.read(bench.data / "kitchen.flac")[0][: 30 * RATE]
    for name, audio in (("quiet", np.zeros(20 * RATE)), ("kitchen", kitchen)):
        cpu, began = bench.assistant.usage()[0], time.monotonic()
        bench.room.say(audio)
        figures[f"cpu_{name}"] = round((bench.assistant.usage()[0] - cpu) / (time.monotonic() - began) * 100, 1)
    return figures | {"false_requests": len(bench.llm.heard)}


def skill(bench: Bench) -> Figures:
    """As `latency`, with requests that a bundled skill answers. They should draw no model request."""
    waits, requests = [], 0
    for clip in bench.spoken:
        waits.append(bench.ask(clip))
        bench.room.wait_for_quiet()
        requests += len(bench.llm.heard)
    return promptness(waits) | {"llm_requests": requests}


def hesitation(bench: Bench) -> Figures:
    """As `skill`, with a pause before a value that the skill needs."""
    return skill(bench)


def question(bench: Bench) -> Figures:
    """As `skill`, with general questions. With `--own-model`, this is the wait for the assistant's own model."""
    return skill(bench)


def start(bench: Bench) -> Figures:
    """The time from a start to listening, and the wait for a skill request that begins at that moment."""
    starts, waits, requests = [], [], 0
    for clip in bench.spoken:
        starts.append(bench.assistant.restart())
        waits.append(bench.ask(clip, timeout=30))  # The answer may have to wait for the models to load.
        bench.room.wait_for_quiet()
        requests += len(bench.llm.heard)
    listening = {f"listening_p{q}_s": round(float(np.percentile(starts, q)), 2) for q in (50, 95)}
    return listening | promptness(waits) | {"llm_requests": requests}


SCENARIOS = {
    f.__name__: f
    for f in (latency, pause, echo, barge, wake, tv, company, music, podcast, idle, skill, hesitation, question, start)
}

# What must be arranged before a scenario begins.
BY_NAME = wake, tv, company, music, podcast
ECHOING = echo, barge
OVER_OWN_SPEAKER = music, podcast
SPOKEN_BY_PIPER = {skill: FOR_SKILLS, start: FOR_SKILLS, hesitation: HESITANT, question: QUESTIONS, idle: QUESTIONS}
