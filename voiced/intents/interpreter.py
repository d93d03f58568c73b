"""Reads a request with no language model: its clauses, their candidates, and what the policy makes of the best."""

from collections.abc import Iterator
from dataclasses import replace

from voiced.backends import ToolCall
from voiced.errors import VoicedError
from voiced.intents import refusals
from voiced.intents.arguments import as_said
from voiced.intents.candidates import Candidate, Source
from voiced.intents.chooser import Chooser
from voiced.intents.clauses import Clauses
from voiced.intents.intent import Intent, LastCall, Reading
from voiced.intents.knowledge import Knowledge
from voiced.intents.policy import LIKELY, Decision
from voiced.intents.sentences import MOST_WORDS
from voiced.intents.spare_time import SpareTime, spare_times
from voiced.language import current, impossible_times, say
from voiced.language.wording import folded

FAINT = 0.03
"""The chance under which a candidate is not worth a second opinion."""


class Interpreter:
    """Its calls block, and have no effects. They see the things that are `known`."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge

    def warm_up(self, model_has_tools: bool) -> None:
        self.knowledge.sentences.warm_up()
        if self.knowledge.has_examples or not model_has_tools:
            self.knowledge.meaning.load()
            for tool in self.knowledge.specs:
                self.knowledge.finder(tool)

    def read(self, text: str, last: LastCall | None, model_has_tools: bool, name: str = "") -> Reading | None:
        """None leaves the request to the model. `name` is the assistant's own."""
        language, last = current(), last and self.knowledge.follow_ups.with_answers(last)
        chooser = Chooser(self.knowledge, model_has_tools)
        if _is_short(text):
            clauses = Clauses(self.knowledge, chooser, model_has_tools)
            if clauses.is_withdrawn(text, last):
                return Reading(reply=say("left-alone"), why="withdrawn by the user")
            if found := clauses.read(text, last):
                intents = [intent for candidate in found.candidates for intent in self._intents(candidate, chooser)]
                reply = found.rest and say("cannot-do-the-rest", words=found.rest.rstrip(".?!"))
                whole = found.is_one_sentence and self._is_whole(found.candidates[-1], intents[-1])
                return Reading(intents, reply, is_whole=whole, refused=found.rest)
        if language.turn_cues.is_cancel(text) or language.turn_cues.is_stop(text):
            return Reading(why="there is nothing to cancel")
        if model_has_tools:
            return None
        if language.requests.is_refusal(text):
            return Reading(reply=say("left-alone"), why="asks for something not to be done")
        text = language.requests.VOCATIVE.sub("", text[:1000])
        refusal = refusals.refusal(text, self.knowledge.meaning.guess(text), self.knowledge.specs, name)
        return refusal and replace(refusal, rivals=chooser.rivals, near_misses=self._near_misses(refusal, chooser))

    def _near_misses(self, refusal: Reading, chooser: Chooser) -> list[tuple[str, Intent]]:
        """With the chance that the model's choice would give them, at which a change is asked about."""
        if not (guess := refusal.refused and self.knowledge.meaning.guess(refusal.refused)):
            return []
        best: dict[str, Candidate] = {}
        for one in chooser.by_likeness(refusal.refused):
            if one.chance >= FAINT and one.wanted and not one.others:
                why = "is the model's second opinion"
                best.setdefault(one.tool, replace(one, source=Source.SECOND_OPINION, chance=LIKELY, why=why))
        usable = [one for one in best.values() if chooser.decide(one) is not Decision.PASS]
        return [(guess.nearest[one.tool][1].text, next(self._intents(one, chooser))) for one in usable[:3]]

    def objection(self, text: str, last: LastCall | None, model_has_tools: bool) -> str:
        """What to say to a request whose time cannot be. Words to note or to look for may hold any time."""
        if not (flaw := _is_short(text) and impossible_times.find(text)):
            return ""
        reading = self.read(flaw.mended, last, model_has_tools and not self.knowledge.has_examples)
        values = [value for intent in (reading.intents if reading else ()) for value in intent.arguments.values()]
        times = [str(value.get("said")) for value in values if isinstance(value, dict)]
        times += [spare.words for spare in self.spare_times(flaw.mended, reading)]
        return flaw.objection if any({*folded(flaw.stand_in)} <= {*folded(words)} for words in times) else ""

    def spare_times(self, text: str, whole: Reading | None) -> list[SpareTime]:
        return [*spare_times(current().requests.tidied(text), whole, self.knowledge)] if _is_short(text) else []

    def claimed(self, call: ToolCall, model_has_tools: bool) -> list[Intent]:
        """What becomes of the call that a plugin claims a request for."""
        candidate = Candidate(call.name, dict(call.arguments), Source.CLAIM, "claimed by a plugin")  # type: ignore[arg-type]
        return list(self._intents(candidate, Chooser(self.knowledge, model_has_tools)))

    def value_in(self, answer: str, tool: str, parameter: str) -> object:
        """The argument in the answer to a question about it, or None. Raises for a time that cannot be."""
        finder = self.knowledge.finder(tool)
        flaw = _is_short(answer) and impossible_times.find(answer)
        if flaw and isinstance(finder.answer(parameter, flaw.mended), dict):
            raise VoicedError(flaw.objection)
        if (value := finder.answer(parameter, answer)) is None:
            return None
        candidate = Candidate(tool, {parameter: value}, Source.SENTENCE, "")
        return Chooser(self.knowledge, False).grounded(candidate).arguments.get(parameter)

    def is_request(self, answer: str) -> bool:
        """Whether what came in place of an answer is plainly a request of its own."""
        requests, chooser = current().requests, Chooser(self.knowledge, model_has_tools=True)
        if not 3 <= len((answer := requests.tidied(answer)).split()) <= MOST_WORDS:
            return False
        if chooser.by_sentence(answer):
            return True
        asks = requests.is_question(answer)
        found = chooser.by_meaning(answer, None) if asks or requests.is_order(answer) else None
        return bool(found and (asks or not self.knowledge.specs[found.tool].read_only))  # Not "take an umbrella".

    def _is_whole(self, candidate: Candidate, intent: Intent) -> bool:
        spec = self.knowledge.specs[intent.tool]
        # "Set a timer" is a sentence, and also how "set a timer for ten minutes" begins.
        main = next(iter(spec.signature.schema["properties"]), None)
        lacks_main = main and main not in intent.arguments and not spec.read_only
        may_go_on = self.knowledge.follow_ups.texts(candidate) or lacks_main
        return intent.sure and not spec.signature.missing(intent.arguments) and not may_go_on

    def _intents(self, candidate: Candidate, chooser: Chooser) -> Iterator[Intent]:
        spec = self.knowledge.specs[candidate.tool]
        for more in ({}, *candidate.others):
            one = chooser.grounded(replace(candidate, arguments=candidate.arguments | more))
            given = {name: value for name, value in (one.arguments | one.named_as).items() if value is not False}
            yield Intent(
                one.tool,
                one.arguments,
                one.why,
                chooser.decide(one) is Decision.RUN,
                one.replaces_last,
                one.unused,
                one.choices,
                one.rivals,
                tuple(name if value is True else as_said(spec, name, value) for name, value in given.items()),
                guessed=one.source <= Source.PRONOUN_BY_MEANING,
                waits=one.waits,
            )


def _is_short(text: str) -> bool:
    return len(text) <= 20 * MOST_WORDS and len(text.split()) <= MOST_WORDS
