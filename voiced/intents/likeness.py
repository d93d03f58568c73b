"""How near in meaning some texts are to another, for plugins."""

from collections.abc import Sequence
from functools import lru_cache

from voiced.common.samples import Samples
from voiced.intents.encoder import shared_encoder
from voiced.language import Language, current


def likeness(text: str, others: Sequence[str]) -> list[float]:
    """The cosine of each with the text. Blocks."""
    return [float(_vector(text, current()) @ _vector(other, current())) for other in others]


@lru_cache(512)
def _vector(text: str, language: Language) -> Samples:
    vector: Samples = shared_encoder().encode([language.basics.plain(text)])[0]
    return vector
