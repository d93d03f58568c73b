"""Finds a tool's arguments in a request that none of its sentences matches.

A value of a strict type, such as a duration, is taken wherever it stands. A name or free text could be any words, so it
is told by its surroundings: the words that stand before and after such values in the tool's examples and sentences.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from voiced import formats, parse
from voiced.intents import examples, slots
from voiced.intents.parameters import Parameter, parameter_of
from voiced.intents.spans import LONGEST_VALUE
from voiced.language import Language, current
from voiced.language.stems import stem
from voiced.language.things import Things, known
from voiced.language.understanding import Mood, Qualifier
from voiced.language.wording import Wording, folded
from voiced.tools.tool import MARKED_VALUE, ToolSpec

EDGE = "|"
"""Stands for the start or end of the request, or for another value."""
FEWEST_SIGNS = 4
"""Wordings with a word, all of which stand for the same argument, before the word itself is taken to."""


class Found(NamedTuple):
    arguments: dict[str, Any]
    unexplained: list[str]
    """The words that are neither a value nor familiar from the tool's examples."""
    others: list[dict[str, Any]]
    """Further values for a parameter, as the second in "at six and at seven"."""
    phrasing: frozenset[str] = frozenset()
    """All the words that are not a value."""
    unused: Sequence[str] = ()
    """The phrases with a time, an amount, a condition, an exception or a second object that are no value."""
    rest: str = ""
    """The request without those."""
    strict: int = 0
    """How many values are of a strict type, or name a thing."""
    loose: int = 0
    """How many words were taken as a name or as free text."""
    key_words: float = 0
    """The share of the tool's wordings that hold the most telling of its words."""
    skeleton: int = 0
    """How many telling words it has beside its values, if an example has just those, in that order."""
    framed: bool = False
    """It is an example with another value in it."""
    exact: bool = False
    """But for the unused phrases, it is one of the tool's sentences."""


class _Span(NamedTuple):
    score: float
    parameter: Parameter
    start: int
    end: int
    value: Any


class ArgumentFinder:
    def __init__(self, spec: ToolSpec) -> None:
        schema = spec.signature.schema
        language, self._whole = current(), slots.taking_the_request(spec)
        self._small, self._stand_ins = language.words["small"], language.words["stand_ins"]
        taught = [*examples.of_tool(spec), *examples.from_sentences(spec, each=40)]
        self.by_wording = {name for example in taught for name in example.fixed}
        """The parameters that some wordings stand for, such as "louder" for a direction."""
        self.parameters = {one.name: one for name in schema["properties"] if (one := parameter_of(spec, name))}
        self._texts = [one for one in self.parameters.values() if not one.read]
        self.kinds = {kind for one in self.parameters.values() for kind in one.kinds}
        self._read_only, self._keeps_text = spec.read_only, spec.effect in ("reads", "adds")
        self.openings = {language.requests.opening(example.text) for example in taught}
        self._familiar = set(self._small)
        self._skeletons = set[tuple[str, ...]]()
        self._pairs = set[tuple[str, str]]()
        """The words that follow each other in its examples."""
        self._phrasings = defaultdict[Mood, list[set[str]]](list)
        unmarked, uses = Counter[str](), Counter[str]()
        self._signs: dict[str, dict[str, Any]] = {}
        """For each word, the arguments that all the wordings with it stand for."""
        for example in taught:
            words = self._learn(example)
            for word in words:
                so_far = self._signs.get(word, example.fixed)
                self._signs[word] = {name: value for name, value in so_far.items() if example.fixed.get(name) == value}
            self._phrasings[language.moods.mood(example.text)].append(set(words))
            uses.update(set(words) - self._small)
            self._familiar.update(words) if MARKED_VALUE.search(example.marked) else unmarked.update(set(words))
        self._signs = {word: fixed for word, fixed in self._signs.items() if fixed and uses[word] >= FEWEST_SIGNS}
        self._uses = {word: count / len(taught) for word, count in uses.items()}
        self._key_words = {word for word, count in uses.items() if count > len(taught) / 5}
        """Such as "list". They are hardly ever part of a value."""
        # Where no values are marked, any word may be one, so only a word that recurs is part of the phrasing.
        marks_values = any(MARKED_VALUE.search(text) for text, _ in spec.examples)
        self._familiar.update(word for word, count in unmarked.items() if count > 1 or marks_values)
        self._familiar.update(folded(f"{spec.name.replace('_', ' ')} {spec.schema['function']['description']}"))
        self._familiar_stems = {stem(word) for word in self._familiar if language.data["inflects"]}

    def find(self, text: str, fixed: Mapping[str, Any] | None = None, fragment: bool = False) -> Found:
        """In a `fragment`, such as an answer or "and bananas", a value needs no surroundings."""
        wording, arguments, others = Wording.of(text), dict(fixed or {}), []
        if not wording.words:
            return Found(arguments, [], [])
        start, end = wording.cores[0] if wording.cores else (0, 0)
        words = [word if start <= place < end else EDGE for place, word in enumerate(wording.words)]
        taken = self._take_things(wording, words, arguments)
        named, strict, loose = {span.parameter.name for span in taken}, len(taken), 0
        for kind in ((True, True), (False, True), (False, False)):  # Strict values, then names, then free text.
            wanted = [one for one in self.parameters.values() if (one.strict, bool(one.read)) == kind]
            wanted = [one for one in wanted if one.name not in (arguments if not one.surroundings else named)]
            while spans := [span for one in wanted for span in self._spans(one, wording, words, fragment)]:
                best = max(spans, key=lambda span: span.score)
                wanted.remove(best.parameter)
                if type(best.value) is int and best.start:  # "Down to 30" is a level, and has no direction.
                    usual = best.parameter.company.get(words[best.start - 1], self.by_wording)
                    arguments = {
                        name: value for name, value in arguments.items() if name in usual or name not in (fixed or {})
                    }
                arguments[best.parameter.name] = best.value
                if best.parameter.surroundings or best.parameter.name not in self.by_wording:  # Else it is phrasing.
                    words[best.start : best.end] = [EDGE] * (best.end - best.start)
                    strict, loose = strict + kind[0], loose + (best.end - best.start) * (not kind[0])
                if isinstance(best.value, dict) and (whole := self._in_two_pieces(best, wording, words)):
                    arguments[best.parameter.name] = whole
                if best.parameter.strict and not wanted and (twin := self._twin(best, wording, words)):
                    others.append({twin.parameter.name: twin.value})
        spare = [span for first in taken for span in self._further_things(first, wording, words, others)]
        unexplained = [word for word in words if self._is_unexplained(word)]
        unused = [] if self._whole else self._unused(wording, words) or spare or self._unknown_place(words, arguments)
        swallowed = [] if unused or not (span := self.swallowed(wording, arguments)) else [span]
        if (swallowed or any(EDGE in words[slice(*span)] for span in unused)) and not fragment:
            # No value may come from a phrase that is not heeded, as "Firefox" would in "all except Firefox".
            rest = self.find(shorter := wording.without([*unused, *swallowed]), fixed)
            phrases = [*(wording.written(*span) for span in [*unused, *swallowed]), *rest.unused]
            return rest._replace(
                unexplained=[*dict.fromkeys(rest.unexplained + unexplained)], unused=phrases, rest=rest.rest or shorter
            )
        return Found(
            arguments | dict.fromkeys(self._whole, wording.core),
            unexplained,
            others,
            frozenset(words) - {EDGE},
            [wording.written(*span) for span in unused],
            wording.without(unused),
            strict,
            loose,
            max((self._uses.get(word, 0) for word in words), default=0),
            len(skeleton) if (skeleton := self._skeleton(words)) in self._skeletons else 0,
        )

    def signalled(self, text: str) -> dict[str, Any]:
        """The arguments that single words stand for. To the encoder, "earlier" is much the same as "later"."""
        signs = [pair for word in folded(text) for pair in self._signs.get(word, {}).items()]
        return {name: value for name, value in signs if all(value == other for key, other in signs if key == name)}

    def swallowed(self, wording: Wording, arguments: Mapping[str, Any]) -> tuple[int, int] | None:
        """A time or a condition that a name ends in, as in "play Bowie at five". Text to add or search for has none."""
        loose = [one.name for one in self.parameters.values() if not (one.strict or self._keeps_text)]
        text = wording.text.lower()
        for value in (value.lower() for name in loose if isinstance(value := arguments.get(name), str)):
            if not (known().named(value).things or current().templates.is_dictated(text[: text.rfind(value)])):
                for start, end, kind in qualifiers(wording):
                    phrase = wording.written(start, end).lower()
                    is_its_end = phrase.endswith(f" {value}") and phrase in current().words["vague_times"]
                    if kind in ("time", "condition") and (value.endswith(f" {phrase}") or is_its_end):
                        return start, end
        return None

    def in_frame(self, found: Found, example: examples.Example, name: str, words: str) -> Found:
        """Given that the request repeats the example, with these words for that parameter.

        Free text is not enough to go on for a tool that would not ask.
        """
        parameter = self.parameters.get(name)
        if not parameter or (self._read_only and not parameter.strict) or (value := parameter.value(words)) is None:
            return found
        if found.arguments.get(name) != value and self._familiar.issuperset(folded(words)):
            return found
        if found.unexplained and not found.unused:
            found = found._replace(arguments={**example.fixed, name: value}, unexplained=[])
        return found._replace(framed=True)

    def _skeleton(self, words: Iterable[str]) -> tuple[str, ...]:
        return tuple(word for word in words if word != EDGE and word not in self._small)

    def _is_unexplained(self, word: str) -> bool:
        is_familiar = word in self._familiar or (self._familiar_stems and stem(word) in self._familiar_stems)
        return word != EDGE and (not is_familiar or _is_figure(word))

    def _unused(self, wording: Wording, words: list[str]) -> list[tuple[int, int]]:
        unused = list[tuple[int, int]]()
        for start, end, kind in qualifiers(wording):
            if not self._accounts_for(words[start:end], kind) and not (unused and start < unused[-1][1]):
                unused.append((start, end))
        return unused

    def _unknown_place(self, words: list[str], arguments: Mapping[str, Any]) -> list[tuple[int, int]]:
        """Words that stand where a place would, and that its slot refuses. The answer for here would be wrong."""
        wanted = [one for one in self.parameters.values() if one.strict and one.name not in arguments]
        for start, word in enumerate(words):
            if word not in current().words["placing"] or not any((word, EDGE) in one.surroundings for one in wanted):
                continue
            rest = [one for one in words[start + 1 :] if one != EDGE]
            if rest and all(map(self._is_unexplained, rest)):
                return [(start, start + 1 + len(rest))]
        return []

    def _accounts_for(self, phrase: list[str], kind: str) -> bool:
        """Whether a qualifying phrase has become a value, or is worded as in the tool's own examples."""
        if any(map(self._is_unexplained, phrase)):
            return False
        only_a_value = kind != "condition" and self._small.issuperset({*phrase} - {EDGE})
        pairs = {pair for pair in pairwise(phrase) if pair != (EDGE, EDGE)}
        return kind == "object" or only_a_value or pairs <= self._pairs

    def _take_things(self, wording: Wording, words: list[str], arguments: dict[str, Any]) -> list[_Span]:
        """Fill each parameter whose thing the request names in words that are not the tool's own. Returns those."""
        taken = list[_Span]()
        wanted = [one for one in self.parameters.values() if one.kinds] if known().all else []
        while spans := [span for one in wanted for span in self._things(one, wording, words)]:
            best = max(spans, key=lambda span: span.score)
            wanted.remove(best.parameter)
            arguments[best.parameter.name] = best.value
            words[best.start : best.end] = [EDGE] * (best.end - best.start)
            taken.append(best)
        return taken

    def _further_things(
        self, first: _Span, wording: Wording, words: list[str], others: list[dict[str, Any]]
    ) -> list[tuple[int, int]]:
        """A second thing for the same parameter gets a call too if "and" joins it. Otherwise its span is returned."""
        determiners = current().words["determiners"]
        spans = [span for span in self._things(first.parameter, wording, words) if span.start]
        spans = [span for span in spans if wording.words[span.start - 1] in determiners]
        if not (second := max(spans, key=lambda span: span.score, default=None)):
            return []
        between = wording.words[min(first.end, second.end) : max(first.start, second.start)]
        if (
            self._familiar.issuperset(between)
            and len(between) < 4
            and any(map(current().requests.adds_another, between))
        ):
            words[second.start : second.end] = [EDGE] * (second.end - second.start)
            others.append({second.parameter.name: second.value})
            return []
        return [(second.start - 1, second.end)]

    def _things(self, parameter: Parameter, wording: Wording, words: list[str]) -> Iterator[_Span]:
        """A span beside an unknown word is passed over: "oat milk" is not the milk on the list."""
        for start in (place for place, word in enumerate(words) if word != EDGE and word not in self._small):
            for end in range(start + 1, min(start + LONGEST_VALUE, len(words)) + 1):
                written = wording.written(start, end)
                share = max(known().named(written, kind).share for kind in parameter.kinds)
                if words[end - 1] == EDGE or not share:
                    break
                before, after = words[start - 1] if start else EDGE, words[end] if end < len(words) else EDGE
                fit, new = parameter.fit(before, after), not self._familiar.issuperset(words[start:end])
                is_whole = not (start and self._is_unexplained(before) and start > 1)
                if words[end - 1] not in self._small | self._key_words and is_whole and (new or fit == 3):
                    yield _Span(end - start + share + fit / 4, parameter, start, end, written)

    def has_examples_in(self, mood: Mood) -> bool:
        return bool(self._phrasings.get(mood))

    def is_worded_like_an_example(self, found: Found, kind: Mood) -> bool:
        """Whether one example in this mood holds all of a request's words, apart from its values."""
        return any(found.phrasing <= words for words in self._phrasings[kind])

    def answer(self, name: str, text: str) -> Any:
        """The value in an answer to "what is the ...?", or None."""
        if not (parameter := self.parameters.get(name)):
            return [part.strip(" .") for part in text.split(",")]
        whole = parameter.value(text.strip(" .!"))
        return self.find(text, fragment=True).arguments.get(name) if whole is None else whole

    def _in_two_pieces(self, first: _Span, wording: Wording, words: list[str]) -> Any:
        """A day and its hour may stand on either side of something else, in a language that parts them."""
        spans = self._spans(first.parameter, wording, words, False) if current().data["parts_times"] else ()
        for span in sorted(spans, key=lambda span: -span.score):
            is_bare = span.end - span.start == 1 and _is_figure(words[span.start])
            pieces = (wording.written(one.start, one.end) for one in sorted([first, span], key=lambda one: one.start))
            is_the_rest = isinstance(span.value, dict) and bool(span.value.get("hours")) != bool(
                first.value.get("hours")
            )
            if is_the_rest and not is_bare and (whole := first.parameter.value(" ".join(pieces))):
                words[span.start : span.end] = [EDGE] * (span.end - span.start)
                return whole
        return None

    def _twin(self, first: _Span, wording: Wording, words: list[str]) -> _Span | None:
        for span in sorted(self._spans(first.parameter, wording, words, False), key=lambda span: -span.score):
            between = wording.words[min(span.end, first.end) : max(span.start, first.start)]
            if len(between) == 1 and current().requests.adds_another(" ".join(between)):
                words[span.start : span.end] = [EDGE] * (span.end - span.start)
                return span
        return None

    def _spans(self, parameter: Parameter, wording: Wording, words: list[str], fragment: bool) -> Iterator[_Span]:
        conditions = () if parameter.strict else [one.start for one in qualifiers(wording) if one.kind == "condition"]
        for start in range(len(words)):
            if start in conditions:  # "Unless I am busy" is no title.
                continue
            if not parameter.strict and self._leads_elsewhere(parameter, tuple(words[max(start - 2, 0) : start])):
                continue
            is_linked = start and words[start - 1] in current().words["linking"]
            if is_linked and parameter.read and not parameter.strict and _head(words[:start]) not in parameter.heads:
                continue
            for end in range(
                start + 1, min(start + LONGEST_VALUE, len(words)) + 1 if parameter.read else len(words) + 1
            ):
                if words[end - 1] == EDGE:
                    break
                ends_a_clause = end == len(words) or end in wording.pauses
                around = words[start - 1] if start else EDGE, EDGE if ends_a_clause else words[end]
                fit = parameter.fit(*around)
                if parameter.strict:
                    fit += 3 * bool(parameter.counted and start and _is_figure(wording.words[start - 1]))
                    score = self._strict_score(parameter, words, start, end, fit, fragment)
                elif parameter.read and any(text.fit(*around) > max(fit, 1) for text in self._texts):
                    continue  # In "save Dune to my list", the capital does not make it the list's name.
                else:
                    proper = bool(
                        parameter.read
                        and start
                        and all(word[0].istitle() for word in wording.found[start:end])
                        and (not current().data["capital_nouns"] or words[start - 1] in current().words["placing"])
                    )
                    score = self._loose_score(parameter, words, start, end, 5 if proper else fit, fragment)
                if score > 0 and (value := parameter.value(wording.written(start, end))) is not None:
                    yield _Span(score, parameter, start, end, value)

    def _leads_elsewhere(self, parameter: Parameter, lead: tuple[str, ...]) -> bool:
        """Whether these two words have only ever led to another name or text: "out of" to an item, not to a list."""
        others = (one for one in self.parameters.values() if not one.strict)
        return EDGE not in lead and lead not in parameter.leads and any(lead in one.leads for one in others)

    def _strict_score(
        self, parameter: Parameter, words: list[str], start: int, end: int, fit: int, fragment: bool
    ) -> float:
        held = words[start:end]
        if all(word in self._small or word in self._stand_ins for word in held) and not (
            fragment and len(words) == len(held)
        ):
            return fit == 3 and self._stand_ins.issuperset(held)
        phrasing = self._familiar.issuperset(held) and not any(map(_is_figure, held))
        if phrasing and parameter.surroundings and fit < 2 and " ".join(held) not in parameter.values:
            return 0  # There is a town called Date.
        loose_end = held[-1] in self._small and not (len(held) > 1 and _is_figure(held[-2]))  # As in "7 am".
        return sum(0.1 if word in self._small else 1 for word in held) + fit / 4 - 0.2 * loose_end

    def _loose_score(
        self, parameter: Parameter, words: list[str], start: int, end: int, fit: int, fragment: bool
    ) -> float:
        held = words[start:end]
        opens = all(word == EDGE for word in words[:start])
        if " ".join(held) in parameter.values and (fit > 1 or fragment):
            return len(held) + fit
        new = sum(word not in self._familiar for word in held)
        if not new and self._pairs.issuperset(pairwise(held)):  # It is a run of an example's own phrasing.
            return 0
        verb = opens and not fragment and current().moods.opens_with_a_verb(held)
        framed = fit >= 3 and start and words[start - 1] != EDGE and held[0] not in self._small and not parameter.read
        if verb or not (new or (framed and len(held) > 1)) or self._is_negated(words, start):
            return 0
        if parameter.read:  # A name is short, and holds nothing of the phrasing.
            placing = start and words[start - 1] in current().words["placing"]
            placed = fit >= 3 or (placing and parameter.fit(words[start - 1], ""))
            return new + fit if (placed or fragment or parameter.required) and new == len(held) else 0
        if not (fit > 1 + self._read_only or parameter.required or fragment):
            return 0
        openings = {*current().words["articles"], *(value.partition(" ")[0] for value in parameter.values)}
        loose_ends = (held[0] in self._small - openings) + (held[-1] in self._small)
        flaws = loose_ends + len(self._key_words.intersection(held))
        return new - (0.1 if framed else 0.3) * (len(held) - new) - 1.5 * flaws + 0.7 * fit

    def _is_negated(self, words: list[str], start: int) -> bool:
        """Whether a value that began here would leave out its "not", as "call Sam" would in "not to call Sam"."""
        before = words[max(start - 2, 0) : start]
        is_linked = before[1:] and before[1] in self._small
        return any(map(current().basics.NEGATION.fullmatch, before if is_linked else before[-1:]))

    def _learn(self, example: examples.Example) -> list[str]:
        """Note what surrounds each marked value. Returns the other words."""
        pieces = MARKED_VALUE.split(example.marked)
        between = [folded(piece) for piece in pieces[::3]]
        earlier = ""
        self._skeletons.add(self._skeleton(word for words in between for word in (EDGE, *words)))
        self._pairs.update(pairwise(word for words in between for word in (EDGE, *words)))
        self._pairs.update((words[-1], EDGE) for words in between if words)
        for before, name, value, after in zip(between, pieces[1::3], pieces[2::3], between[1:], strict=False):
            if parameter := self.parameters.get(name):
                parameter.surroundings.add((before[-1] if before else EDGE, after[0] if after else EDGE))
                parameter.leads.add((EDGE, EDGE, *before)[-2:])
                parameter.heads.add(_head(before))
                parameter.company.setdefault(before[-1] if before else EDGE, set()).update(example.fixed)
                parameter.counted |= not before and parse.number(earlier) is not None
                parameter.values.update({" ".join(folded(value))} - {name.replace("_", " ")})
            earlier = value
        return [word for words in between for word in words]


def qualifiers(wording: Wording) -> list[Qualifier]:
    return _qualifiers(wording.text, current(), known())


@lru_cache(8)  # Each candidate tool asks about the same request.
def _qualifiers(text: str, language: Language, things: Things) -> list[Qualifier]:
    return list(language.qualifiers.found_in(Wording.of(text)))


def is_within_a_time(text: str, place: int) -> bool:
    """As the comma of "May 13, 2037" is, and the "and" of "an hour and a half"."""
    wording = Wording.of(text)
    times = (one for one in qualifiers(wording) if one.kind == "time")
    return any(wording.found[one.start].start() < place < wording.found[one.end - 1].start() for one in times)


def as_said(spec: ToolSpec, name: str, value: Any) -> str:
    """An argument, in words that its slot would read back."""
    if isinstance(value, int | float) and slots.reader(spec, name) is parse.duration:
        return formats.duration(value)
    return str(value.get("said", value) if isinstance(value, dict) else value)


def _head(words: Sequence[str]) -> str:
    return next((word for word in reversed(words) if word not in current().words["linking"]), EDGE)


def _is_figure(word: str) -> bool:
    lists = current().words
    may_count = word not in lists["small"] and word not in lists["stand_ins"]
    return word[0].isdigit() or (may_count and parse.number(word) is not None)
