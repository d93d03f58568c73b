"""Reads a request that leans on the last call: "make that ten", "and in Tokyo?", "cancel it", "divide that by 4"."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from voiced import formats, parse
from voiced.intents.arguments import ArgumentFinder, as_said
from voiced.intents.candidates import Candidate, Source
from voiced.intents.intent import UNDO, LastCall
from voiced.intents.parameters import Parameter
from voiced.intents.splicing import on_another_day, spliced
from voiced.language import current, say
from voiced.language.things import Thing, known
from voiced.tools.tool import ToolSpec

Match = Callable[[str], Candidate | None]


class FollowUps:
    def __init__(
        self,
        specs: Mapping[str, ToolSpec],
        owners: Mapping[str, str],
        finder: Callable[[str], ArgumentFinder],
    ) -> None:
        """`owners` has each tool's plugin. A pronoun stands for a figure, or for something of the same plugin's."""
        self._specs, self._owners, self._finder = specs, owners, finder

    def propose(self, text: str, last: LastCall, by_sentence: Match) -> Iterator[Candidate]:
        """Each way in which the request could lean on the last call."""
        pronoun = self.with_pronoun(text, last, by_sentence)
        amended = self._swapped(text, last) or self._amendment(text, last)
        if every := self._for_them_all(text, last, by_sentence):
            return iter([every])
        return filter(None, (self._taken_back(text, last), amended, pronoun, self._another(text, last)))

    def with_its_time(self, text: str, last: LastCall) -> tuple[str, str] | None:
        """The request with the last call's day for "that afternoon" or its hour for "same time", and those words."""
        day, clock = _moment(last)
        return current().requests.with_time(text, formats.day(day, "date") if day else "", clock)

    def _taken_back(self, text: str, last: LastCall) -> Candidate | None:
        """ "Cancel that", straight after something was made. After something was deleted, it is asked about."""
        made = self._specs[last.tool].tool.effect in ("adds", None)
        if last.undoable and (made or self._left_nothing(last)) and current().requests.TAKE_BACK.fullmatch(text):
            return Candidate(UNDO, {}, Source.LAST_CALL, f"takes back {last.tool}", verbatim=made)
        return None

    def _left_nothing(self, last: LastCall) -> bool:
        """Whether what it was about has gone, so that "it" cannot be deleted again."""
        there = {(thing.kind, thing.argument) for thing in known().all}
        remains = any((thing.kind, thing.argument) in there for thing in last.things)
        return self._specs[last.tool].effect == "destroys" and not remains

    def _for_them_all(self, text: str, last: LastCall, by_sentence: Match) -> Candidate | None:
        """ "Cancel them", where there are several of the last call's kind and a tool has a switch for all of them."""
        kind, requests = _kind(last), current().requests
        plural = requests.PLURAL.search(text := requests.without_lead(text))
        if not plural or (count := sum(thing.kind == kind for thing in known().all)) < 2:
            return None
        before, after = f"{text[: plural.start()]} ", text[plural.end() :]
        found = by_sentence(before + say("all-the-things", kind=kind) + after)
        if not (found and self._owners[found.tool] == self._owners[last.tool] and found.arguments.get("all") is True):
            return None
        if 1 < len(last.things) < count:  # Only some were read out.
            each = [by_sentence(before + thing.spelt_out(thing.name) + after) for thing in last.things]
            if not (calls := [one for one in each if one and one.tool == found.tool]) or len(calls) < len(each):
                return None
            found = replace(calls[0], others=tuple(one.arguments for one in calls[1:]))
        return replace(found, source=Source.PRONOUN, why=f"follows {last.tool}; {found.why}", verbatim=False)

    def with_pronoun(self, text: str, last: LastCall, match: Match) -> Candidate | None:
        """Try the request with each thing that its pronoun could stand for."""
        requests = current().requests
        for wording, meaning in self._spelt_out(text, last):
            found = match(wording)
            is_a_sum = found and self._specs[found.tool].read_only and meaning in _figures(last)
            if found and (is_a_sum or self._owners[found.tool] == self._owners[last.tool]):
                if any(
                    meaning in value and (value != meaning or meaning.lower().endswith(_in_words(_kind(last))))
                    for value in self.texts(found)
                ):
                    continue  # The pronoun is part of a note or a task.
                if found.tool == last.tool and self._left_nothing(last):
                    return None
                adds = self._specs[found.tool].effect == "adds"
                if requests.AMENDMENT.fullmatch(text) and (adds or (found.tool == last.tool and not last.mentions)):
                    return None  # It would make a second one.
                carried = {} if last.mentions or not requests.PRONOUN.search(text) else self._carried(last, found)
                why = f"follows {last.tool}; {found.why}"
                return replace(
                    found, arguments=carried | found.arguments, source=Source.PRONOUN, why=why, verbatim=False
                )
        return None

    def _amendment(self, text: str, last: LastCall) -> Candidate | None:
        """The last call with a value changed, in its place."""
        requests, changes = current().requests, not self._specs[last.tool].read_only
        if not (amendment := requests.AMENDMENT.fullmatch(text)) or (changes and not last.undoable):
            return None
        instead, make_it = requests.INSTEAD.search(text), requests.MAKE_IT.search(text)
        cue, words = "" if instead else amendment["cue"], amendment["words"]
        if (cue and requests.runs_on(cue, words)) or not (found := self.changed(last, words, mending=True)):
            return None
        # "Sorry, wrong list" and "make it quick" fit a slot that takes any words.
        is_only_text = len(self.texts(last)) == len(last.arguments) or not make_it
        vague = changes and (cue or (make_it and not (instead and is_only_text))) and self.takes_any_words(found, last)
        source = Source.LAST_CALL if make_it else Source.AMENDMENT
        return replace(found, source=source, doubtful=found.doubtful or bool(vague), replaces_last=changes)

    def _swapped(self, text: str, last: LastCall) -> Candidate | None:
        """The last call with some of its words changed for others, as in "not the vet, the garage"."""
        spec, swap = self._specs[last.tool], current().requests.swap(text)
        if not swap or not (spec.read_only or last.undoable):
            return None
        old, new = swap
        if is_a_clause := any(mood == "remark" for _, mood in current().moods.clauses(new)):
            new = " ".join(new.split()[-len(old.split()) :])  # "Her allergy is pecans, not walnuts".
        for name, parameter in self._finder(last.tool).parameters.items():
            said = as_said(spec, name, last.arguments.get(name) or "")
            words, count = re.subn(rf"(?i)\b{re.escape(old)}\b", lambda _: new, said)
            if count == 1 and (value := parameter.value(words)) is not None:
                arguments, why = last.arguments | {name: value}, f"follows {last.tool}"
                found = Candidate(last.tool, arguments, Source.LAST_CALL, why, replaces_last=not spec.read_only)
                return replace(found, doubtful=is_a_clause)
        return None

    def _another(self, text: str, last: LastCall) -> Candidate | None:
        """The last call again, for another value."""
        another = current().requests.ANOTHER.fullmatch(text)
        found = self.repeated(last, another["words"]) if another else None
        asks = not self._specs[last.tool].read_only and current().requests.is_question(text)
        return replace(found, doubtful=True) if found and asks else found

    def repeated(self, last: LastCall, words: str) -> Candidate | None:
        """Longer free text may be a request of its own, as in "also explain black holes"."""
        found = self.changed(last, words)
        if not found or self._specs[last.tool].read_only or current().requests.could_be_items(words):
            return found
        return replace(found, doubtful=True) if self.takes_any_words(found, last) else found

    def takes_any_words(self, intent: Candidate, last: LastCall) -> bool:
        """Whether a value that it changes is a name or free text, so that its fitting proves nothing."""
        loose = [name for name, one in self._finder(last.tool).parameters.items() if not one.strict]
        return any(intent.arguments.get(name) != last.arguments.get(name) for name in loose)

    def inheriting(self, intent: Candidate, text: str, last: LastCall) -> Candidate:
        """ "What about rain?" is a whole request, but after a question about Paris it is still about Paris."""
        found = current().requests.ANOTHER.fullmatch(text)
        if intent.tool == last.tool and self._specs[last.tool].effect == "adds":
            return _beside(intent, last) if found or current().requests.with_kind(text, "") else intent
        same = intent.tool == last.tool and self._specs[last.tool].read_only
        inherits = (
            same and found and intent.source >= Source.SENTENCE and current().requests.could_be_a_value(found["words"])
        )
        return replace(intent, arguments=last.arguments | intent.arguments) if inherits else intent

    def changed(self, last: LastCall, words: str, mending: bool = False) -> Candidate | None:
        """The call with these words in place of the value, or the part of a value, that is of their kind.

        If they are `mending` a slip, a few words replace only the end of a longer text.
        """
        spec, finder = self._specs[last.tool], self._finder(last.tool)
        if not current().requests.could_be_a_value(words):
            return None
        given = [one for one in finder.parameters.values() if last.arguments.get(one.name) is not None]
        if not (changes := self._spliced_value(spec, given, last, words) or self._new_values(finder, given, words)):
            return None
        if mending:
            texts = {
                name: str(last.arguments[name]) for name in changes if last.arguments.get(name) in self.texts(last)
            }
            changes |= {name: _mended(old, changes[name]) for name, old in texts.items()}
        # "Louder" and then "make it 40" is not louder by 40.
        new_level = any(type(value) is int for name, value in changes.items() if name not in last.arguments)
        dropped = finder.by_wording if new_level else set()
        if spec.effect == "destroys" and not mending and changes.keys().isdisjoint(last.arguments):
            dropped = set(last.arguments)  # They picked out another thing.
        kept = {name: value for name, value in last.arguments.items() if name not in dropped}
        doubtful = not spec.read_only and current().requests.is_order(words)
        return Candidate(last.tool, kept | changes, Source.ANOTHER, f"follows {last.tool}", doubtful=doubtful)

    def texts(self, intent: Candidate | LastCall) -> list[str]:
        """Its arguments that are free text."""
        parameters = self._finder(intent.tool).parameters.items()
        return [str(intent.arguments[name]) for name, one in parameters if not one.read and name in intent.arguments]

    def with_answers(self, last: LastCall) -> LastCall:
        """With what the user answered to the tool's own questions among its arguments."""
        arguments, finder = dict(last.arguments), self._finder(last.tool)
        for answer in (answer.strip(" .!") for answer in last.answers if not current().basics.is_yes(answer)):
            for one in sorted(finder.parameters.values(), key=lambda one: (not one.strict, bool(one.read))):
                old = arguments.get(one.name)
                said = as_said(self._specs[last.tool], one.name, old)
                extended = one.value(f"{said} {answer}") if one.strict and isinstance(old, str | dict) else None
                if (value := finder.answer(one.name, answer) if old is None else extended) is not None:
                    arguments[one.name] = value
                    break
        return replace(last, arguments=arguments)

    def _spliced_value(self, spec: ToolSpec, given: list[Parameter], last: LastCall, words: str) -> dict[str, Any]:
        typed = [one for one in given if one.read]
        if spec.read_only:  # Of two of a kind, as in "5 miles in yards", the one that was asked for is last, and bare.
            said = list(last.arguments)
            typed.sort(key=lambda one: (one.counted, -said.index(one.name)))
        for one in typed:
            if moved := on_another_day(last.arguments[one.name], words):
                return {one.name: moved}
        first, _, rest = words.partition(" ")
        number = [rest] * (first.lower() in current().words["small"] and parse.number(rest) is not None)  # "By two".
        for wording in dict.fromkeys([words, current().requests.PREPOSITION.sub("", words), *number]):
            for one in typed:
                old = as_said(spec, one.name, last.arguments[one.name])
                if (value := spliced(one, old, wording, spec.read_only)) is not None:
                    return {one.name: value}
        return {}

    def _new_values(self, finder: ArgumentFinder, given: list[Parameter], words: str) -> dict[str, Any]:
        found, texts = finder.find(words), [one.name for one in given if not one.read]
        is_placed = found.strict or found.phrasing - current().words["small"]  # "A loaf of bread" is one value.
        if found.arguments and not found.unexplained and (is_placed or not texts or found.arguments.keys() <= {*texts}):
            return found.arguments
        if texts:
            return {texts[0]: words}
        found = finder.find(words, fragment=True)
        return {} if found.unexplained else found.arguments

    def _spelt_out(self, text: str, last: LastCall) -> Iterator[tuple[str, str]]:
        """Each wording with no pronoun, and what was put in its place."""
        requests, kind = current().requests, _kind(last)
        text, figures = requests.without_lead(text), _figures(last) if self._specs[last.tool].read_only else []
        if parse.number(next(iter(text.split()), "").rstrip("%")) is None or text.startswith(("-", "+")):
            yield from ((f"{figure} {text}", figure) for figure in figures[:1])  # "Times 3".
        named = [one.spelt_out(one.name) if isinstance(one, Thing) else str(one) for one in last.mentions]
        alone = len(named) == 1 or [thing.kind for thing in last.things].count(kind) == 1  # A list, and its items.
        days = [formats.day(day, "date")] if (day := _moment(last)[0]) and not last.things else []
        meanings = [*figures, named[0] if alone else say("the-thing", kind=kind), *self.texts(last), *days]
        for pronoun in requests.PRONOUN.finditer(text):
            before, after = text[: pronoun.start()], text[pronoun.end() :]
            following = after.lower().strip(".?!").split()[:2]
            names_another = any(one not in last.things for word in following[:1] for one in known().named(word).things)
            is_a_place = current().data["places"].keys() & following[:1]
            if not (
                _in_words(kind) in following or is_a_place or names_another
            ):  # Not "that last note", nor "that call".
                yield from ((before + meaning + after, meaning) for meaning in dict.fromkeys(meanings))
        if with_kind := requests.with_kind(text, kind):
            yield with_kind, kind

    def _carried(self, last: LastCall, intent: Candidate) -> dict[str, Any]:
        """What tells the new call which timer or list is meant."""
        spec = self._specs[last.tool]
        values = {name: value for name, value in last.arguments.items() if name in self._finder(last.tool).parameters}
        for name, parameter in self._finder(intent.tool).parameters.items():
            if parameter.read and not parameter.strict and name not in intent.arguments:
                order = sorted(values, key=lambda key: (key != name, self._finder(last.tool).parameters[key].strict))
                for key in order if name not in spec.signature.schema["properties"] else order[: name in values]:
                    if (value := parameter.value(as_said(spec, key, values[key]))) is not None:
                        return {name: value}
        return {}


def _beside(another: Candidate, last: LastCall) -> Candidate:
    """After an alarm at 5 AM, "another one at ten past five" is on that morning too."""
    arguments = dict(another.arguments)
    for at in [thing.at.astimezone() for thing in last.things if thing.at][:1]:
        for name, when in arguments.items():
            if isinstance(when, dict) and len(when.get("hours", ())) == 2:
                nearest = min(when["hours"], key=lambda hour: abs(hour - at.hour))
                day = when["day"] or (None if when["rule"] else at.date().isoformat())
                arguments[name] = when | {"hours": [nearest], "day": day}
    return replace(another, arguments=arguments)


def _moment(last: LastCall) -> tuple[date | None, str]:
    """The day that a call was about, and its time of day in words."""
    moments = [thing.at.astimezone() for thing in last.things if thing.at]
    if len(moments) == 1:
        return moments[0].date(), formats.time(moments[0])
    days = (when["day"] for when in last.arguments.values() if isinstance(when, dict) and when.get("day"))
    return next(map(date.fromisoformat, days), None), ""


def _kind(last: LastCall) -> str:
    """Such as "timer"."""
    match last.mentions:
        case [Thing(kind=kind), *_]:
            return kind
        case [str(words)]:
            return words.rpartition(" ")[2]
    return last.tool.rpartition("_")[2].removesuffix("s")


def _in_words(kind: str) -> str:
    return str(current().grammar.table.get("kinds", {}).get(kind, kind)).lower()


def _figures(last: LastCall) -> list[str]:
    """The figure that a call mentioned, with its unit and bare. With no mention, the last number in its result."""
    number = current().requests.NUMBER
    match last.mentions:
        case [int(value) | float(value)]:
            return [formats.number(value, decimals=12)]
        case [str(words)] if found := number.search(words):
            return [words] if number.search(words, found.end()) else [words, found[0]]
        case [] if ":" not in last.result:
            return number.findall(last.result)[-1:]
    return []


def _mended(old: str, new: str) -> str:
    """ "The mockups in blue" with "green" is "the mockups in green". A word that they share shows where it goes."""
    before, after, small = old.split(), new.split(), current().words["small"]
    counts = [place for place, word in enumerate(before) if parse.number(word) is not None and word not in small]
    if len(counts) == 1 and parse.number(new) is not None:  # "Six eggs" with "twelve".
        return " ".join([*before[: counts[0]], new, *before[counts[0] + 1 :]])
    if len(before) <= max(2, len(after)):
        return new
    shared = [place for place, word in enumerate(before) if word.lower() == after[0].lower()]
    return " ".join([*before[: shared[-1] if shared else -len(after)], *after])
