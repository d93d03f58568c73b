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
"""Seconds that a voice can put off the next peal. Only once, so that a television cannot keep it quiet."""
PEALS_PER_TELLING = 18
"""About a minute."""


class Bell:
    def __init__(self, speaker: Speaker, signal: Callable[[signals.Signal], None], publish: Publish) -> None:
        self._speaker, self._signal, self._publish = speaker, signal, publish
        self._alarms: dict[asyncio.Future[None], str] = {}
        self._untold: list[str] = []
        self._pealing: asyncio.Task[None] | None = None
        self._peal: Track | None = None
        self._ducked_at = 0.0

    async def ring(self, text: str) -> None:
        """Alarms that ring together are stopped together."""
        self._alarms[stopped := asyncio.get_running_loop().create_future()] = text
        self._untold.append(text)
        self._signal(signals.Ringing(True))
        self._pealing = self._pealing or asyncio.create_task(self._keep_pealing())
        try:
            await stopped
        finally:
            del self._alarms[stopped]
            if not self._alarms:
                self._pealing.cancel()
                self._pealing = None
                self._signal(signals.Ringing(False))

    def duck(self) -> None:
        self._ducked_at = time.monotonic()
        if self._peal:
            self._peal.stop()

    def stop(self) -> None:
        self._tell()
        for stopped in self._alarms:
            if not stopped.done():
                stopped.set_result(None)

    def abandon(self) -> None:
        """The user has not dealt with them."""
        for stopped in self._alarms:
            stopped.cancel()

    async def _keep_pealing(self) -> None:
        faulty = False
        for count in itertools.count(1):
            try:
                self._peal = chime("alarm")
                await self._speaker.play(self._peal)
            except VoicedError as error:
                if not faulty:
                    self._publish(events.Failed(str(error)))
                faulty = True
            if not count % PEALS_PER_TELLING:
                self._untold = list(self._alarms.values())
            self._tell()
            await asyncio.sleep(REST)
            await asyncio.sleep(self._ducked_at + DUCK - time.monotonic())

    def _tell(self) -> None:
        if self._untold:
            self._signal(signals.Announce(" ".join(self._untold), 0, once=True))
            self._untold = []
