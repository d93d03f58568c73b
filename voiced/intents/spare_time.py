"""Finds an order with a time that its tool has no use for, as in "stop the music in twenty minutes"."""

from collections.abc import Iterator
from typing import NamedTuple

from voiced import parse
from voiced.intents import slots
from voiced.intents.arguments import qualifiers
from voiced.intents.chooser import Chooser
from voiced.intents.intent import Reading
from voiced.intents.knowledge import Knowledge
from voiced.language import current
from voiced.language.wording import Wording


class SpareTime(NamedTuple):
    request: str
    """Without the time."""
    words: str
    tool: str


def spare_times(text: str, whole: Reading | None, knowledge: Knowledge) -> Iterator[SpareTime]:
    """`whole` is how the text was read with its time in it. Words that were heeded there stay as they were read."""
    language, wording, chooser = current(), Wording.of(text), Chooser(knowledge, model_has_tools=False)
    intents = whole.intents if whole else ()
    if intents[1:] or language.requests.is_refusal(text) or language.moods.mood(text) != "order":
        return
    for start, end in ((start, end) for start, end, kind in qualifiers(wording) if kind in ("time", "condition")):
        words, rest = wording.written(start, end), language.requests.without_lead(wording.without([(start, end)]))
        is_unused, repeats = bool(intents) and words in intents[0].unused, (when := parse.when(words)) and when.rule
        is_heeded = bool(intents) and not is_unused and not intents[0].guessed
        if is_heeded and not (repeats and knowledge.specs[intents[0].tool].read_only):
            continue
        found = chooser.exact(rest, None) or (chooser.by_meaning(rest, None) if is_unused or not intents else None)
        # In "put the dentist on my list for 3 pm", the time may belong to what is added.
        adds_text = found and knowledge.specs[found.tool].effect == "adds" and knowledge.follow_ups.texts(found)
        if found and not (found.unused or adds_text):
            spec, is_a_value = knowledge.specs[found.tool], intents and not (is_unused or (when and when.hours))
            is_its_own = slots.taking_a_time(spec) or (is_a_value and intents[0].tool == found.tool)
            # A service that reads the request for itself may know the "seven" of "lights at seven" as a level.
            is_its_own = is_its_own or (
                slots.taking_the_request(spec) and end - start <= 2 and bool(when and when.hours[1:])
            )
            if spec.is_set_up and (not is_its_own or (repeats and spec.read_only)):
                yield SpareTime(rest, words, found.tool)
