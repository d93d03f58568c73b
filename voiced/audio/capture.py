"""Turns the microphone's blocks into "a voice started" and "it paused", on a thread of its own."""

import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

import numpy as np

from voiced.audio.echo import EchoRemover
from voiced.audio.foreground import Foreground
from voiced.audio.playback_echo import PlaybackRemover
from voiced.audio.vad import FRAME, FRAME_SECONDS, VoiceDetector
from voiced.common.samples import Samples, rms, silence

PRE_ROLL = 0.4
"""Seconds kept from before a voice is noticed, so that a soft first word is not lost."""
DOZE_BLOCKS = 4
"""While nobody talks, the thread is woken for several at once. Waking, with cold caches, costs more than the work."""
SPEAKER_CLOSED = 50
"""The speaker counts as closed after this many blocks with nothing played. Until then the streams keep in step."""
MOST_BEHIND = round(10 / FRAME_SECONDS)
"""How many frames may queue up during a stall. Later ones are dropped, and counted."""
MOST_WAITING = 5 * FRAME
"""Samples that may wait for the monitor, whose blocks come at moments of their own."""
AUDIBLE, OTHERS_LINGER = 0.0005, round(30 / FRAME_SECONDS)

Tap = Callable[[Samples, bool], object]
"""Takes a cleaned frame, and whether there is a voice in it."""


class Capture:
    """Removes the echo from what is heard, detects voices, and records one on request.

    Unless `record` is called for a voice, nothing older than the pre-roll outlasts the call to `noticed`.
    """

    def __init__(
        self,
        started: Callable[[], object],
        paused: Callable[[float], object],
        nearer: Callable[[], object] = lambda: None,
    ) -> None:
        """`nearer` is called when a voice begins over talk that is further away."""
        self._nearer, self.foreground = nearer, Foreground()
        self.dropped = 0
        self._started, self._paused = started, paused
        self._echo, self._detector = EchoRemover(), VoiceDetector()
        self._work: SimpleQueue[Callable[[], None] | None] = SimpleQueue()  # One queue keeps both streams in order.
        self._played: deque[Samples] = deque(maxlen=100)
        self._monitored: deque[Samples] = deque(maxlen=100)
        self._playback: PlaybackRemover | None = None
        self._monitor_has_our_sound = True
        self._others_audible = 0
        """Frames for which other programs' sound still counts as present."""
        self._partial = silence(0)
        self._unplayed = 0
        self._held: list[Samples] = []
        self._lock = threading.Lock()
        self._recent: deque[Samples] = deque(maxlen=round(PRE_ROLL / FRAME_SECONDS))
        self._recording: list[Samples] | None = None
        self._unnoticed: list[Samples] | None = None
        """Everything since a voice began, in case the loop is too busy to decide on it."""
        self._taps: dict[str, Tap] = {}
        threading.Thread(target=self._run, name="capture", daemon=True).start()

    def heard(self, block: Samples) -> None:
        played = [self._played.popleft() for _ in range(len(self._played))]
        self._held.append(block)
        self._unplayed = 0 if played else self._unplayed + 1
        dozing = self._unplayed > SPEAKER_CLOSED and self._detector.resting and not self._recording
        if dozing and len(self._held) < DOZE_BLOCKS and self._work.empty():
            return
        block, self._held = np.concatenate(self._held), []
        monitored = [self._monitored.popleft() for _ in range(len(self._monitored))]
        if self._work.qsize() < MOST_BEHIND:
            self._work.put(partial(self._hear, block, played, monitored, time.monotonic()))
        else:
            self.dropped += 1

    def broke_off(self) -> None:
        """The microphone's stream has ended, so end any voice that was under way."""
        self._held = []
        self._work.put(self._end_voice)

    def noticed(self) -> None:
        """The floor has decided whether to record the voice that started, so stop holding its audio."""
        with self._lock:
            self._unnoticed = None

    def played(self, block: Samples) -> None:
        self._played.append(block)

    def speaker_opened(self) -> None:
        self._work.put(self._echo.restart)

    def speaker_slipped(self) -> None:
        self._work.put(self._echo.slipped)

    def monitored(self, block: Samples) -> None:
        self._monitored.append(block)

    def monitor_opened(self, has_our_sound: bool) -> None:
        self._monitored.clear()
        self._work.put(partial(self._use_monitor, PlaybackRemover(), has_our_sound))

    def monitor_closed(self) -> None:
        self._work.put(partial(self._use_monitor, None, True))

    def follow_caller(self, on: bool) -> None:
        """While a conversation lasts, talk that is much quieter than whoever began it is not a voice."""
        self._work.put(partial(self.foreground.follow, on))

    def may_hold_caller(self, audio: Samples) -> bool:
        return self.foreground.may_hold_caller(audio)

    def tap(self, name: str, tap: Tap | None) -> None:
        """Pass on the pre-roll, and then every frame, from this thread. None ends the tap of that name."""
        self._work.put(partial(self._use_tap, name, tap))

    def record(self) -> None:
        with self._lock:
            self._recording = list(self._unnoticed or self._recent)

    def skip(self, seconds: float) -> None:
        with self._lock:
            self._recording = self._recording and self._recording[round(seconds / FRAME_SECONDS) :]

    def forget(self) -> None:
        with self._lock:
            self._recording = None

    def recording(self) -> Samples:
        with self._lock:
            return np.concatenate(self._recording or [silence(0)])

    def close(self) -> None:
        self._work.put(None)

    def _run(self) -> None:
        while work := self._work.get():
            work()

    def _end_voice(self) -> None:
        with self._lock:
            self._recent.clear()
        if self._detector.speaking:
            self._detector.speaking = False
            self._paused(time.monotonic())

    def _use_tap(self, name: str, tap: Tap | None) -> None:
        self._taps.pop(name, None)
        if tap:
            self._taps[name] = tap
            for frame in self._recent:
                tap(frame, self._detector.speaking)

    def _use_monitor(self, playback: PlaybackRemover | None, has_our_sound: bool) -> None:
        self._playback, self._monitor_has_our_sound, self._others_audible = playback, has_our_sound, 0

    def _hear(self, block: Samples, played: list[Samples], monitored: list[Samples], now: float) -> None:
        for reference in played:
            self._echo.played(reference)
        if (playback := self._playback) and monitored:
            playback.played(reference := np.concatenate(monitored))
            if not self._echo.active and rms(reference) > AUDIBLE:
                self._others_audible = OTHERS_LINGER
        samples = np.concatenate([self._partial, block]) if len(self._partial) else block
        while len(samples) >= FRAME and (not playback or playback.ready or len(samples) > MOST_WAITING):
            self._hear_frame(*self._cleaned(samples[:FRAME]), now)
            samples = samples[FRAME:]
        self._partial = samples

    def _cleaned(self, frame: Samples) -> tuple[Samples, Samples, bool]:
        """The frame to record, the one in which to look for a voice, and whether that may be our own sound.

        WebRTC's canceller learns a room sooner, so it is the one used while ours is the only sound.
        """
        playback, own = self._playback, self._echo
        self._others_audible -= not own.active
        linear = playback.clean(frame) if playback else frame
        if not (playback and playback.active and self._others_audible > 0):
            return (cleaned := own.clean(frame)), cleaned, own.doubtful
        if self._monitor_has_our_sound:
            own.clean(frame)  # It must keep in step.
            return linear, linear * (not playback.only_echo), False
        return (cleaned := own.clean(linear)), cleaned * (not playback.only_echo), own.doubtful

    def _hear_frame(self, frame: Samples, judged: Samples, doubtful: bool, now: float) -> None:
        with self._lock:
            self._recent.append(frame)
            if self._recording is not None:
                self._recording.append(frame)
            if self._unnoticed and len(self._unnoticed) >= MOST_BEHIND:
                self.dropped += 1
            elif self._unnoticed:
                self._unnoticed.append(frame)
        was_speaking = self._detector.speaking
        level = rms(judged)
        self._detector.feed(judged, doubtful, background=not self.foreground.admits(level))
        for tap in self._taps.values():
            tap(frame, self._detector.speaking)
        if self._detector.speaking and not was_speaking:
            with self._lock:
                self._unnoticed = self._unnoticed or list(self._recent)
            self._started()
        elif was_speaking and not self._detector.speaking:
            self._paused(now - self._detector.quiet_seconds)
        if self.foreground.nearer_voice_begins(level, self._detector.speaking):
            with self._lock:
                self._unnoticed = list(self._recent)
            self._nearer()
