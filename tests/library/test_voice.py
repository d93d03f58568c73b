import asyncio

import numpy as np
from support.desk import until
from support.pulse import RAW, into_the_microphone, needs_pulse, process, sound_server
from support.sounds import alike, speech

from voiced import Agent
from voiced.common.samples import from_pcm


@needs_pulse
async def test_an_agent_with_a_voice_really_speaks_and_records(tmp_path):
    request, tape = await speech("Where does the train leave from?"), tmp_path / "tape"
    async with sound_server(), Agent(voice="en_US-john-medium") as agent:
        assert (agent.can_speak, agent.can_listen) == (True, True)
        async with process("parec", "-d", "speaker.monitor", *RAW, tape):
            await agent.speak("Good morning.")
            await until(lambda: np.abs(from_pcm(tape.read_bytes())).max(initial=0) > 0.1)
        assert await agent.listen() is None
        heard = asyncio.create_task(agent.listen())
        await into_the_microphone(request)
        assert alike(await heard, "Where does the train leave from?")
