"""Finds the tool that a request's words call for, with no model. A wrong match is worse than none."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import pairwise
from typing import Any, NamedTuple, Protocol

import hassil
from hassil.expression import ListReference
from hassil.intents import Intents, SlotList, WildcardSlotList
from hassil.models import MatchEntity
from hassil.recognize import RecognizeResult

from voiced import parse
from voiced.errors import VoicedError
from voiced.intents import slots
from voiced.intents.outline import Outline
from voiced.intents.spans import Spans
from voiced.language import Language, current
from voiced.language.things import known
from voiced.language.wording import Wording
from voiced.tools.tool import ToolSpec

MOST_WORDS = 60
REST_OF_A_DATE = 3
"""Words, as in "of next month"."""
JOINS_WORDS = re.compile(r"[^\s\[(|;][\[({]|[\])}][^\s\])|;]")
"""Finds a bracket that joins onto a word, such as in "light[s]"."""


class Match(NamedTuple):
    name: str
    """The tool's."""
    arguments: dict[str, Any]


class Owner(Protocol):
    """The plugin that a sentence belongs to."""

    @property
    def gives_way(self) -> bool:
        """Whether its sentences count only when no other plugin's match."""

    def note_fault(self, where: str, error: BaseException) -> object: ...


class Sentence:
    """One template of one tool."""

    def __init__(self, spec: ToolSpec, template: str, fixed: Mapping[str, Any], owner: Owner) -> None:
        self.spec, self.owner, self._fixed = spec, owner, fixed
        try:
            self._intents = _compiled(spec.name, template, current())
            [parsed] = self._intents.intents[spec.name].data[0].sentences
            references = list(_references(parsed.expression))
        except Exception as error:
            raise self._fault(template, "is not a valid template. Check its brackets") from error
        space = "" if JOINS_WORDS.search(template) else " "
        self.needs = [{f"{space}{piece}{space}" for piece in clause} for clause in parsed.get_required_clauses({})]
        """A request that it matches holds some piece from each of these sets."""
        schema, names = spec.signature.schema, {*fixed, *(reference.slot_name for reference in references)}
        if unknown := names - schema["properties"].keys():
            raise self._fault(template, f"has the slot {{{min(unknown)}}}, which is not a parameter")
        self._whole = slots.taking_the_request(spec)
        if missing := spec.signature.missing({*names, *self._whole}):
            raise self._fault(template, f"lacks {{{min(missing)}}}. Add that slot, or give the parameter a default")
        if "<" in template:
            raise self._fault(template, "uses a <rule>. Write the rule out, as with an f-string")
        self._readers = {
            reference.list_name: slots.reader(spec, reference.slot_name)
            for reference in references
            if not reference.is_inline_range
        }
        self.free_slots = {one.slot_name for one in references if not self._readers.get(one.list_name, True)}

    @cached_property
    def outline(self) -> Outline:
        [parsed] = self._intents.intents[self.spec.name].data[0].sentences
        return Outline(parsed.expression, (name for name, read in self._readers.items() if read))

    def matches(self, wording: Wording) -> Iterator[tuple[tuple[int, int], dict[str, Any]]]:
        """Each reading's arguments, and its score: how much is fixed words, and how little is free text."""
        for start, end in wording.cores:
            if not self.outline.fits(words := wording.words[start:end]):
                continue
            lists: dict[str, SlotList] = {
                name: Spans(wording, read, start, end, partial(self.outline.has_room, name, words))
                if read
                else WildcardSlotList(None)
                for name, read in self._readers.items()
            }
            text = " ".join(words)
            for result in hassil.recognize_all(text, self._intents, lists):
                if (arguments := self._arguments(result, text, wording, start)) is not None:
                    free = sum(entity.is_wildcard for entity in result.entities_list)
                    typed = sum(len(entity.text.strip()) for entity in result.entities_list if not entity.is_wildcard)
                    yield (result.text_chunks_matched + typed - _overreach(result), -free), arguments

    def _arguments(self, result: RecognizeResult, text: str, wording: Wording, offset: int) -> dict[str, Any] | None:
        arguments, words, texts = dict[str, Any](), text.split(), dict[str, str]()
        for entity in result.entities_list:
            earlier, arguments[entity.name] = arguments.get(entity.name), entity.value
            if (
                isinstance(entity.value, str)
                and entity.text.strip()
                and current().templates.is_the_verb(entity.text, text)
            ):
                return None
            if self.free_slots and _is_cut_short(entity, text):
                return None
            if entity.is_wildcard:
                held, near = entity.text.split(), text[: (entity.text_span or (0,))[0]].count(" ")
                places = [start for start in range(len(words)) if words[start : start + len(held)] == held]
                if not places:
                    return None
                start = min(places, key=lambda place: abs(place - near))
                arguments[entity.name] = written = wording.written(offset + start, offset + start + len(held))
                if current().templates.swallows_too_much(
                    words, start, start + len(held), written, "?" in wording.text, not offset
                ):
                    return None
                if not self._words_for_kinds(result).isdisjoint(held):
                    return None
            if earlier is not None:  # "My 7 am alarm for Monday" must lose neither part.
                if isinstance(earlier, str):
                    arguments[entity.name] = f"{earlier} {arguments[entity.name]}"
                elif not (read := self._readers.get(entity.name)) or not (
                    both := read(f"{texts[entity.name]} {entity.text.strip()}")
                ):
                    return None
                else:
                    arguments[entity.name] = both
            texts[entity.name] = f"{texts.get(entity.name, '')} {entity.text.strip()}".strip()
        try:
            self.spec.signature.check(
                arguments := {**dict.fromkeys(self._whole, wording.core), **self._fixed, **arguments}
            )
        except ValueError:
            return None
        return arguments

    def _words_for_kinds(self, result: RecognizeResult) -> set[str]:
        """Free text that says "list" has swallowed the name that this reading lacks."""
        words, lacking = (
            current().grammar.table.get("kinds", {}),
            self.spec.signature.parameters.keys() - result.entities.keys(),
        )
        return {
            words[kind].lower() for name in lacking for kind in slots.declared(self.spec, name).kinds if kind in words
        }

    def _fault(self, template: str, problem: str) -> VoicedError:
        return VoicedError(f'The sentence "{template}" of the tool {self.spec.name} {problem}.')


class Matcher:
    """Finds the sentence that best matches a request, and makes a tool call of it."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._sentences = sentences
        self._pieces = {piece for sentence in sentences for clause in sentence.needs for piece in clause}

    def warm_up(self) -> None:
        for sentence in self._sentences:
            sentence.outline  # noqa: B018

    def match(self, text: str, among: Container[str] | None = None) -> Match | None:
        """`among` has the names of the only tools to try."""
        if len(text) > MOST_WORDS * 20 or not 0 < len((wording := Wording.of(text)).words) <= MOST_WORDS:
            return None
        joined = f" {' '.join(wording.words)} ".casefold()  # As hassil has the pieces, with "ss" for "ß".
        lacks = {piece for piece in self._pieces if piece in joined}.isdisjoint
        tried = (one for one in self._sentences if among is None or one.spec.name in among)
        likely = [sentence for sentence in tried if not any(map(lacks, sentence.needs))]
        if not (best := _best(likely, wording) or self._after_a_name(likely, wording)):
            return None
        sentence, arguments = best
        for text in (arguments[name] for name in sentence.free_slots if name in arguments):
            for joint in current().templates.JOINT.finditer(text):
                if _best(likely, Wording.of(text[joint.end() :])):
                    return None  # Two requests in one are for the model.
        return Match(sentence.spec.name, arguments)

    def _after_a_name(self, likely: list[Sentence], wording: Wording) -> tuple[Sentence, dict[str, Any]] | None:
        """Match what follows an opening like "hey Travis". A word counts as a name only if no sentence has it."""
        if current().templates.opens_with_a_name(wording.words) and f" {wording.words[1]} " not in self._pieces:
            return _best(likely, Wording.of(wording.text[wording.found[2].start() :]))
        return None


@lru_cache(2048)  # A reload brings the same sentences again.
def _compiled(tool: str, template: str, language: Language) -> Intents:
    data = [{"sentences": [language.templates.forgiving(template)]}]
    return Intents.from_dict({"language": language.code, "intents": {tool: {"data": data}}})


def _best(sentences: list[Sentence], wording: Wording) -> tuple[Sentence, dict[str, Any]] | None:
    found = []
    for sentence in sentences:
        try:
            for score, arguments in sentence.matches(wording):
                found.append(((not sentence.owner.gives_way, *score), sentence, arguments))
        except Exception as error:  # In a validator of the plugin's own.
            sentence.owner.note_fault(f"a slot of {sentence.spec.name}", error)
    return max(found, key=lambda reading: reading[0])[1:] if found else None


def _overreach(result: RecognizeResult) -> int:
    """Where free text follows a name at once, the name is the shortest that leaves a whole phrase, or a thing's."""
    words, cost = current().words, 0
    for name, text in pairwise(sorted(result.entities_list, key=lambda entity: entity.text_span or (0, 0))):
        touches = name.text_span and text.text_span and text.text_span[0] - name.text_span[1] <= 1
        if words["linking"] and touches and text.is_wildcard and not name.is_wildcard and isinstance(name.value, str):
            is_cut = not (words["linking"] - words["articles"]).isdisjoint(text.text.split()[:1])
            beyond_one_word = "" if known().named(name.value).share == 1 else name.text.strip().partition(" ")[2]
            cost += 2 * len(beyond_one_word) + 100 * is_cut
    return cost


def _is_cut_short(entity: MatchEntity, text: str) -> bool:
    """Whether it is a day that the next words make another, as "of March" does "the 20th"."""
    if not (isinstance(entity.value, dict) and (day := entity.value.get("day"))):
        return False
    following = text.partition(entity.text.strip())[2].split()[:REST_OF_A_DATE]
    longer = (parse.when(" ".join([entity.value.get("said", ""), *words])) for words in _openings(following))
    return any(when and when.day and str(when.day) != day for when in longer)


def _openings(words: list[str]) -> Iterator[list[str]]:
    return (words[:end] for end in range(1, len(words) + 1))


def _references(expression: Any) -> Iterator[ListReference]:
    if isinstance(expression, ListReference):
        yield expression
    for item in getattr(expression, "items", ()):
        yield from _references(item)
