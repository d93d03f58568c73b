"""Shares the speakers with other programs: their sound is cancelled, turned down for a turn, and left to a call.

An alarm is heard even if the speakers are off, and other programs then are not.
"""

import asyncio
import logging
import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from voiced import events
from voiced.audio.alarm_volume import AlarmVolume
from voiced.audio.capture import Capture
from voiced.audio.card import Stream
from voiced.audio.driver_thread import DriverThread
from voiced.audio.ducking import DUCKED, Ducker
from voiced.audio.mixer import Mixer, MixerWatcher, Survey
from voiced.audio.portaudio import PortAudioCard
from voiced.common.event_bus import Publish
from voiced.common.samples import Samples
from voiced.config.schema import Voice
from voiced.errors import VoicedError
from voiced.paths import ducked_path, raised_path
from voiced.turn_taking.commands import Engagement

log = logging.getLogger(__name__)

LINGER = 60
"""Seconds that the monitor stays open after the last stream, so that the room need not be learnt anew for each song."""
WATCH, REST = 2, 0.05
"""Seconds between looks at an open monitor, and the least between any two looks."""
CLOSING = 1
IN_A_CALL = 'Announcements are not spoken while %s records. If that is no call, set voice.other_programs = "leave".'

MonitorTap = Callable[[Samples, bool], object]
"""Takes a block of all that the computer plays, and whether our own sound would be in it."""


class OtherPrograms:
    def __init__(self, capture: Capture, settings: Voice, publish: Publish) -> None:
        self._capture, self._settings, self._publish = capture, settings, publish
        self._ducked = self._paused = self._ringing = False
        self._thread, self._mixer = DriverThread(), Mixer()
        self._alarm: AlarmVolume | None = None
        self._survey, self._engagement, self._hearing = Survey(), Engagement.NONE, False
        self._monitor: Stream | None = None
        self._tap: MonitorTap | None = None
        self._monitored, self._needed_until = "", -math.inf
        self._changed, self._noted = asyncio.Event(), set[str]()

    @property
    def in_a_call(self) -> bool:
        return bool(self._survey.recording) and self._settings.other_programs != "leave"

    @property
    def has_a_monitor(self) -> bool:
        return bool(self._survey.monitor)

    def tap(self, tap: MonitorTap | None) -> None:
        """Keep the monitor open, even with no microphone, and pass on each block from the device's thread."""
        self._tap = tap
        self._changed.set()

    def follow(self, engagement: Engagement, hearing: bool) -> None:
        if self._monitor and hearing and not self._hearing:  # The canceller has missed what was played meanwhile.
            self._capture.monitor_opened(self._has_our_sound)
        if (engagement, hearing) != (self._engagement, self._hearing):
            self._engagement, self._hearing = engagement, hearing
            self._changed.set()

    def ring(self, on: bool) -> None:
        """One more alarm has begun, or the last has ended."""
        self._ringing = on
        self._changed.set()
        if self._alarm:  # At once, as the request that ends an alarm may be about the volume.
            self._thread.submit(self._alarm.begin if on else self._alarm.restore)

    async def run(self) -> None:
        """Until cancelled. Every volume is then put back."""
        loop, ducker = asyncio.get_running_loop(), Ducker(self._mixer, ducked_path())
        self._alarm = alarm = AlarmVolume(self._mixer, raised_path())
        set_volumes = partial(self._set_volumes, ducker, alarm)

        def server_changed() -> None:
            if self._ringing:  # A program that starts now is heard until it is held down, so it cannot wait its turn.
                self._thread.submit(set_volumes)
            loop.call_soon_threadsafe(self._changed.set)

        watcher = MixerWatcher(server_changed)
        try:
            while True:
                self._changed.clear()
                self._ducked = self._ducking
                await asyncio.wrap_future(self._thread.submit(set_volumes))
                self._pause_players((self._ducked and self._settings.other_programs == "pause") or alarm.exposes_others)
                self._survey = await asyncio.wrap_future(self._thread.submit(self._mixer.survey))
                self._note_call()
                await self._keep_monitor(loop.time())
                await asyncio.sleep(REST)
                with suppress(TimeoutError):
                    async with asyncio.timeout(
                        0 if self._ducked != self._ducking else WATCH if self._monitor else None
                    ):
                        await self._changed.wait()
        finally:
            watcher.close()
            self._ducked, self._ringing, self._alarm = False, False, None
            self._pause_players(False)
            self._thread.submit(alarm.restore)
            self._thread.submit(ducker.restore)
            await asyncio.wait([asyncio.wrap_future(self._thread.submit(self._mixer.close))], timeout=CLOSING)
            await self.rest()

    async def rest(self) -> None:
        """Close the monitor. It is opened again if it is needed."""
        monitor, self._monitor = self._monitor, None
        if monitor:
            self._changed.set()
            await monitor.close()
            self._capture.monitor_closed()

    @property
    def _ducking(self) -> bool:
        least = Engagement.ASKED if self.in_a_call else Engagement.UNASKED
        return self._settings.other_programs != "leave" and self._engagement >= least

    @property
    def _has_our_sound(self) -> bool:
        return self._settings.device.casefold() in self._survey.output.casefold()

    def _note_call(self) -> None:
        if self.in_a_call and (programs := self._survey.recording) not in self._noted:
            self._noted.add(programs)
            log.warning(IN_A_CALL, programs)

    def _set_volumes(self, ducker: Ducker, alarm: AlarmVolume) -> None:
        """Blocks. Other programs go down before an output goes up, and come back after it has gone down."""
        share = DUCKED if self._ducked else 1
        if self._ringing:
            alarm.make_audible(lambda held: ducker.duck(share, held))
        else:
            alarm.restore()
            ducker.duck() if self._ducked else ducker.restore()

    def _pause_players(self, on: bool) -> None:
        if on != self._paused:
            self._paused = on
            self._publish(events.PauseWanted(on))

    async def _keep_monitor(self, now: float) -> None:
        if self._survey.playing:
            self._needed_until = now + LINGER
        wanted = self._survey.monitor if self._tap or (self._hearing and now < self._needed_until) else ""
        if self._monitor and (wanted != self._monitored or not self._monitor.alive()):
            await self.rest()
        if wanted and not self._monitor:
            self._capture.monitor_opened(self._has_our_sound)
            try:
                self._monitor, self._monitored = await PortAudioCard(wanted).record(self._deliver), wanted
            except VoicedError as error:
                self._capture.monitor_closed()
                log.debug("Other programs' sound cannot be cancelled. %s", error)

    def _deliver(self, block: Samples) -> None:
        self._capture.monitored(block)
        if tap := self._tap:
            tap(block, self._has_our_sound)
