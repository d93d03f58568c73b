"""Which of a server's wake words to ask for. Given none that it knows, a server listens for a word of its own."""

import re

from voiced import VoicedError
from voiced_wyoming.server import Server
from voiced_wyoming.settings import SECTION


async def names_for(wanted: str, server: Server) -> list[str]:
    """The server's names for a wake word or phrase. Failing the whole of it, "jarvis" stands for "hey jarvis"."""
    models = [model for program in await server.programs() for model in program.get("models") or ()]
    if wanted in (known := [str(model.get("name")) for model in models]):
        return [wanted]
    spellings = [(name, _words(name)) for name in known]
    spellings += [(str(model.get("name")), _words(model["phrase"])) for model in models if model.get("phrase")]
    for part in (slice(None), slice(-1, None)):
        if names := {name for name, words in spellings if words[part] == _words(wanted)[part]}:
            return sorted(names)
    raise VoicedError(
        f'The Wyoming server at {server.address} cannot listen for "{wanted}". It has: {", ".join(known) or "none"}.'
        f" Set listen.wake_phrase, and {SECTION}.wake_word if you use it, to one of those."
    )


def _words(name: str) -> list[str]:
    """The words of a name such as "hey_jarvis_v0.1", without its version."""
    return re.findall(r"[^\W_]+", re.sub(r"[_ ]v[\d.]+$", "", name.casefold()))
