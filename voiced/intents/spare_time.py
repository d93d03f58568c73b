"""Finds an order with a time that its tool has no use for, as in "stop the music in twenty minutes"."""

from collections.abc import Iterator
from typing import NamedTuple

from voiced import parse
from voiced.intents import slots
from voiced.intents.arguments import qualifiers
from voiced.intents.chooser import Chooser
from voiced.intents.intent import Intent, Reading
from voiced.intents.knowledge import Knowledge
from voiced.language import current
from voiced.language.wording import Wording
from voiced.tools.tool import ToolSpec


class SpareTime(NamedTuple):
    request: str
    """Without the time."""
    words: str
    tool: str


def spare_times(text: str, whole: Reading | None, knowledge: Knowledge) -> Iterator[SpareTime]:
    """`whole` is how the text was read with its time in it. Words that were heeded there stay as they were read."""
    language, wording = current(), Wording.of(text)
    intents = whole.intents if whole else ()
    intent = intents[0] if intents else None
    if intents[1:] or language.requests.is_refusal(text) or language.moods.mood(text) != "order":
        return
    for start, end, kind in qualifiers(wording):
        if kind in ("time", "condition"):
            words, rest = wording.written(start, end), language.requests.without_lead(wording.without([(start, end)]))
            if tool := _tool_to_put_off(rest, _Phrase(words, end - start, parse.when(words)), intent, knowledge):
                yield SpareTime(rest, words, tool)


class _Phrase(NamedTuple):
    words: str
    length: int
    when: parse.When | None

    def repeats_a_reading(self, spec: ToolSpec) -> bool:
        """In "tell me the weather every morning" it says when to read, though the tool could take a time itself."""
        return bool(self.when and self.when.rule) and spec.read_only


def _tool_to_put_off(rest: str, phrase: _Phrase, intent: Intent | None, knowledge: Knowledge) -> str | None:
    """The tool that takes the rest of the request, if the phrase can only say when to run it."""
    taker = intent if intent and phrase.words not in intent.unused else None
    if taker and not taker.guessed and not phrase.repeats_a_reading(knowledge.specs[taker.tool]):
        return None
    chooser = Chooser(knowledge, model_has_tools=False)
    found = chooser.exact(rest, None) or (None if taker else chooser.by_meaning(rest, None))
    if not found or found.unused or not (spec := knowledge.specs[found.tool]).is_set_up:
        return None
    if spec.effect == "adds" and knowledge.follow_ups.texts(found):  # As in "put the dentist on my list for 3 pm".
        return None
    return found.tool if phrase.repeats_a_reading(spec) or not _may_be_a_value(phrase, spec, taker) else None


def _may_be_a_value(phrase: _Phrase, spec: ToolSpec, taker: Intent | None) -> bool:
    """`taker` is the reading of the whole request, if that made use of the phrase."""
    hours = phrase.when.hours if phrase.when else ()
    if slots.taking_a_time(spec) or (taker and taker.tool == spec.name and not hours):
        return True
    # A service that reads the request for itself may know the "seven" of "lights at seven" as a level.
    return bool(slots.taking_the_request(spec)) and phrase.length <= 2 and len(hours) > 1
