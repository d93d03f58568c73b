"""Reads a request with no language model: as a follow-up, by the tools' sentences, or by its meaning."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial

from voiced import parse
from voiced.intents import refusals
from voiced.intents.arguments import ArgumentFinder, as_said
from voiced.intents.by_meaning import MeaningMatcher
from voiced.intents.follow_ups import FollowUps
from voiced.intents.intent import Intent, LastCall, Reading
from voiced.intents.sentences import MOST_WORDS, Matcher, Sentence
from voiced.languages.en import basics as english
from voiced.languages.en import phrases, requests, turn_cues
from voiced.tools.builtin import BuiltinTool
from voiced.tools.tool import ToolSpec

MOST_JOINTS = 6
LONGEST_SLIP = 4
"""Words that a correction in mid-sentence can take back."""


class Interpreter:
    """Its calls block, and have no effects."""

    def __init__(self, specs: Mapping[str, ToolSpec], owners: Mapping[str, str], sentences: Sequence[Sentence]) -> None:
        """`owners` has the name of each tool's plugin."""
        self.specs, self.sentences = specs, Matcher(sentences)
        self.finder = cache(lambda tool: ArgumentFinder(specs[tool]))
        learnable = {name: spec for name, spec in specs.items() if spec.examples or not _is_internal(spec)}
        self.meaning = MeaningMatcher(learnable, owners, self.finder)
        self.follow_ups = FollowUps(specs, owners, self.finder)
        self.has_examples = any(spec.examples for spec in specs.values())

    def warm_up(self, model_has_tools: bool) -> None:
        if self.has_examples or not model_has_tools:
            self.meaning.load()

    def read(self, text: str, last: LastCall | None, model_has_tools: bool, name: str = "") -> Reading | None:
        """None leaves the request to the model. `name` is the assistant's own."""
        short = len(text) <= 20 * MOST_WORDS and len(text.split()) <= MOST_WORDS
        last = last and self.follow_ups.with_answers(last)
        if short and (reading := _Request(self, model_has_tools).read(text, last)):
            return reading
        if turn_cues.is_cancel(text):
            return Reading(why="there is nothing to cancel")
        if model_has_tools:
            return None
        if requests.is_refusal(text):
            return Reading(reply=phrases.LEFT_ALONE, why="asks for something not to be done")
        text = requests.VOCATIVE.sub("", text[:1000])
        return refusals.refusal(text, self.meaning.guess(text), self.specs, name)

    def values_as_said(self, intent: Intent) -> list[str]:
        spec, given = self.specs[intent.tool], intent.arguments.items()
        return [name if value is True else as_said(spec, name, value) for name, value in given if value is not False]

    def is_request(self, answer: str) -> bool:
        """Whether what came in place of an answer is plainly a request of its own."""
        if len((answer := requests.tidied(answer)).split()) < 3 or len(answer.split()) > MOST_WORDS:
            return False
        asks = self.has_examples and (requests.is_order(answer) or requests.is_question(answer))
        return bool(self.sentences.match(answer) or (asks and self.meaning.match(answer, model_has_tools=True)))


class _Request:
    """The search for one request's calls. Each step hands smaller pieces to the next."""

    def __init__(self, interpreter: Interpreter, model_has_tools: bool) -> None:
        self._interpreter, self._follow_ups, self._specs = interpreter, interpreter.follow_ups, interpreter.specs
        self._model_has_tools = model_has_tools
        self._by_sentence = lru_cache(None)(self._match_sentence)

    def read(self, text: str, last: LastCall | None) -> Reading | None:
        tidy = requests.tidied(text)
        if (withdrawn := requests.WITHDRAWN.search(tidy)) and self._single(tidy[: withdrawn.start()], last):
            return Reading(reply=phrases.LEFT_ALONE, why="withdrawn by the user")
        # In fluent speech, a word that comes twice is meant.
        first, second = (tidy, text) if requests.HESITATION.search(text) else (text, tidy)
        intents = self._corrected(tidy, last) or self._literal(first, last) or self._literal(second, last)
        if intents and not self._swallows_a_request(tidy, intents[0]):
            return Reading(intents, is_whole=self._is_whole(intents[-1]))
        return self._several(tidy, last) or ((intents := self._by_meaning(tidy, last)) and Reading(intents)) or None

    def _swallows_a_request(self, text: str, whole: Intent) -> bool:
        """Whether its free text runs across a joint, as in "add a minute to the timer, then add eggs to the list"."""
        for joint in [*requests.JOINT.finditer(text)][:MOST_JOINTS] if self._follow_ups.texts(whole) else ():
            head = self._by_sentence(text[: joint.start()])
            if head and head.tool != whole.tool and self._by_sentence(text[joint.end() :]):
                return True
        return False

    def _single(self, text: str, last: LastCall | None) -> list[Intent]:
        return self._corrected(text, last) or self._literal(text, last) or self._by_meaning(text, last)

    def _corrected(self, text: str, last: LastCall | None) -> list[Intent]:
        """As in "15, no wait, 20 minutes", or a false start."""
        if not (marks := [*requests.CORRECTION.finditer(text)] or [*requests.BREAK.finditer(text)]):
            return []
        before, after = text[: marks[-1].start()], text[marks[-1].end() :]
        why = partial(_noting, "corrected; ")
        if marks[-1].re is requests.BREAK:
            return why([found] if (found := self._by_sentence(f"{before} {after}") or self._by_sentence(after)) else [])
        whole = self._by_sentence(text) or self._by_sentence(f"{before} {after}")
        if whole and self._is_dictated(marks[-1][0], after, whole):
            return [whole]
        if again := self._by_sentence(after):
            return why([again])
        first = self._corrected(before, last) or self._literal(before, last)
        if first and (amended := self._amended(first, after)):
            return why(amended)
        words = before.split()
        for kept in range(len(words) - 1, max(0, len(words) - 1 - LONGEST_SLIP), -1):
            like_for_like = parse.number(after.split()[0]) is None or parse.number(words[kept].strip(",")) is not None
            if like_for_like and (mended := self._by_sentence(" ".join([*words[:kept], after]))):
                return why([mended])
        return why(self._amended(self._by_meaning(before, last), after))

    def _is_dictated(self, mark: str, rest: str, whole: Intent) -> bool:
        """Whether a mark of correction is only a word of the call's free text, as "sorry" may be in a note."""
        following, texts = rest.split()[0].rstrip(".!?"), self._follow_ups.texts(whole)
        cuts = (text.partition(seam + following) for seam in (mark, " ") for text in texts)
        before, found, more = next((cut for cut in cuts if cut[1]), ("", "", ""))
        if not found or len(english.plain(mark).split()) > 1:  # "No wait" and "I mean" have no other use.
            return False
        after = following + more
        if requests.SET_OFF.search(mark) and (len(before.split()) < LONGEST_SLIP or self._by_sentence(after)):
            return False
        call = LastCall(whole.tool, whole.arguments)
        changed = self._follow_ups.changed(call, after)  # Such as a new time for a reminder.
        return not changed or self._follow_ups.takes_any_words(changed, call)

    def _amended(self, intents: list[Intent], words: str) -> list[Intent]:
        if not intents:
            return []
        old = intents[-1]
        new = self._follow_ups.changed(LastCall(old.tool, old.arguments), words.strip(" .!?"))
        return [*intents[:-1], replace(old, arguments=new.arguments)] if new else []

    def _literal(self, text: str, last: LastCall | None) -> list[Intent]:
        """By a sentence, with the last call's help if it needs that."""
        follow, plain = self._follow_ups, self._by_sentence(text)
        if not last or (plain and requests.is_question(text)):  # The "it" of "what time is it?" stands for nothing.
            return [plain] if plain else []
        found = follow.amendment(text, last) if requests.MAKE_IT.search(text) else follow.taken_back(text, last)
        found = found or follow.with_pronoun(text, last, self._by_sentence)
        if found and plain and (found.tool, found.arguments) == (plain.tool, plain.arguments):
            found = plain
        if found := found or follow.amendment(text, last) or plain or self._by_sentence(requests.without_lead(text)):
            return [follow.inheriting(found, text, last)]
        another = follow.another(text, last)
        return [another] if another and (another.sure or not self._model_has_tools) else []

    def _by_meaning(self, text: str, last: LastCall | None) -> list[Intent]:
        if self._model_has_tools and not self._interpreter.has_examples:
            return []
        match = partial(self._interpreter.meaning.match, model_has_tools=self._model_has_tools)
        if last and requests.PRONOUN.search(text) and not requests.is_question(text) and len(text.split()) <= 8:
            found = self._follow_ups.with_pronoun(text, last, lambda wording: next(iter(match(wording)), None))
            if found and found.sure and found.tool != last.tool:
                return [found]
        return match(text)

    def _several(self, text: str, last: LastCall | None) -> Reading | None:
        """As in "set a timer and add eggs to the list". A later part may follow on from the one before it."""
        joints = [*requests.JOINT.finditer(text)][:MOST_JOINTS]
        for joint in joints:
            head, rest = text[: joint.start()], text[joint.end() :]
            first = self._single(head, last) if len(head.split()) > 1 and not requests.is_refusal(head) else []
            if not first or not all(intent.sure and self._has_its_arguments(intent) for intent in first):
                continue
            just_made = LastCall(first[-1].tool, first[-1].arguments)
            if then := self._literal(rest, just_made):
                return Reading([*first, *then])
            if later := self._several(rest, just_made):
                return replace(later, intents=[*first, *later.intents])
            stands_alone = requests.is_order(rest) or requests.is_question(rest) or len(rest.split()) > 3
            then = self._by_meaning(rest, None) if stands_alone else []
            if then and then[0].tool != first[-1].tool:
                return Reading([*first, *then])
            if not (then or self._model_has_tools) and requests.is_order(rest):
                return Reading(first, phrases.cannot_do_the_rest(rest), refused=rest)
            by_sentence = self._by_sentence(head) and "and" in joint[0]
            another = by_sentence and self._follow_ups.repeated(just_made, rest.strip(" .!?"))
            if another and (another.sure or not (self._model_has_tools or requests.is_order(rest))):
                return Reading([*first, another])
        return None

    def _is_whole(self, intent: Intent) -> bool:
        spec = self._specs[intent.tool]
        # "Set a timer" is a sentence, and also how "set a timer for ten minutes" begins.
        main = next(iter(spec.signature.schema["properties"]), None)
        may_go_on = self._follow_ups.texts(intent) or (main and main not in intent.arguments and not spec.read_only)
        return intent.sure and self._has_its_arguments(intent) and not may_go_on

    def _has_its_arguments(self, intent: Intent) -> bool:
        return not self._specs[intent.tool].signature.missing(intent.arguments)

    def _match_sentence(self, text: str) -> Intent | None:
        if not (call := self._interpreter.sentences.match(text)):
            return None
        return Intent(call.name, dict(call.arguments), "matches a sentence", verbatim=True)  # type: ignore[arg-type]


def _noting(reason: str, intents: list[Intent]) -> list[Intent]:
    return [replace(intent, why=reason + intent.why, verbatim=False) for intent in intents]


def _is_internal(spec: ToolSpec) -> bool:
    """One of voiced's own tools that comes and goes. Routines are built-in tools too, but the user's."""
    return isinstance(spec.tool, BuiltinTool) and spec.tool.route != "routine"
