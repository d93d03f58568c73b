"""Rings over whatever else is going on, with rests in which the user can be heard."""

import asyncio
import itertools
import time
from collections.abc import Callable

from voiced import events
from voiced.audio.chimes import chime
from voiced.audio.speaker import Speaker
from voiced.audio.track import Track
from voiced.common.event_bus import Publish
from voiced.errors import VoicedError
from voiced.turn_taking import signals

REST = 2.5
DUCK = 1.5
"""Seconds that a voice can put off the next chime. Only once, so that a television cannot keep it quiet."""
CHIMES_PER_ANNOUNCEMENT = 18
"""An alarm's text is repeated about once a minute."""


class Bell:
    """Plays the alarm's chime over and over, and says what it is for, until the user stops it."""

    def __init__(self, speaker: Speaker, signal: Callable[[signals.Signal], None], publish: Publish) -> None:
        self._speaker, self._signal, self._publish = speaker, signal, publish
        self._alarms: dict[asyncio.Future[None], str] = {}
        self._unannounced: list[str] = []
        self._ringing: asyncio.Task[None] | None = None
        self._chime: Track | None = None
        self._ducked_at = 0.0

    async def ring(self, text: str, offers: tuple[str, ...] = ()) -> None:
        """Ring until the user stops it. Alarms that ring together are stopped together."""
        self._alarms[stopped := asyncio.get_running_loop().create_future()] = text
        self._unannounced.append(text)
        self._signal(signals.Ringing(True))
        self._publish(events.Ringing(" ".join(self._alarms.values()), offers))
        self._ringing = self._ringing or asyncio.create_task(self._keep_ringing())
        try:
            await stopped
        finally:
            del self._alarms[stopped]
            if not self._alarms:
                self._ringing.cancel()
                self._ringing = None
                self._signal(signals.Ringing(False))

    def duck(self) -> None:
        self._ducked_at = time.monotonic()
        if self._chime:
            self._chime.stop()

    def stop(self) -> None:
        self._announce()
        for stopped in self._alarms:
            if not stopped.done():
                stopped.set_result(None)

    def abandon(self) -> None:
        """Cancel the alarms without counting them as stopped by the user."""
        for stopped in self._alarms:
            stopped.cancel()

    async def _keep_ringing(self) -> None:
        faulty = False
        for count in itertools.count(1):
            try:
                self._chime = chime("alarm")
                await self._speaker.play(self._chime)
            except VoicedError as error:
                if not faulty:
                    self._publish(events.Failed(str(error)))
                faulty = True
            if not count % CHIMES_PER_ANNOUNCEMENT:
                self._unannounced = list(self._alarms.values())
            self._announce()
            await asyncio.sleep(REST)
            await asyncio.sleep(self._ducked_at + DUCK - time.monotonic())

    def _announce(self) -> None:
        if self._unannounced:
            self._signal(signals.Announce(" ".join(self._unannounced), 0, once=True))
            self._unannounced = []
