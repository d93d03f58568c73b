"""Reads a request that leans on the last call: "make that ten", "and in Tokyo?", "cancel it", "divide that by 4"."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any

from voiced import parse
from voiced.intents.arguments import ArgumentFinder, Parameter, as_said
from voiced.intents.intent import UNDO, Intent, LastCall
from voiced.languages.en import basics as english
from voiced.languages.en import requests
from voiced.tools.tool import ToolSpec


class FollowUps:
    def __init__(
        self,
        specs: Mapping[str, ToolSpec],
        owners: Mapping[str, str],
        finder: Callable[[str], ArgumentFinder],
    ) -> None:
        """`owners` has each tool's plugin. A pronoun only ever stands for something of the same plugin's."""
        self._specs, self._owners, self._finder = specs, owners, finder

    def taken_back(self, text: str, last: LastCall) -> Intent | None:
        """ "Cancel that", straight after something was made."""
        made = last.undoable and self._specs[last.tool].tool.effect in ("adds", None)
        takes_back = made and requests.TAKE_BACK.fullmatch(text)
        return Intent(UNDO, why=f"takes back {last.tool}", verbatim=True) if takes_back else None

    def with_pronoun(self, text: str, last: LastCall, match: Callable[[str], Intent | None]) -> Intent | None:
        """Try the request with each thing that its pronoun could stand for."""
        correcting = requests.AMENDMENT.fullmatch(text)
        for wording, meaning in self._spelt_out(text, last):
            intent = match(wording)
            if intent and self._owners[intent.tool] == self._owners[last.tool]:
                if any(
                    meaning in value and (value != meaning or meaning.endswith(_kind(last)))
                    for value in self.texts(intent)
                ):
                    continue  # The pronoun is part of a note or a task.
                adds = self._specs[intent.tool].effect == "adds"
                if correcting and (adds or (intent.tool == last.tool and not last.mention)):
                    return None  # It would make a second one.
                carried = {} if last.mention or not requests.PRONOUN.search(text) else self._carried(last, intent)
                arguments = carried | intent.arguments
                return replace(intent, arguments=arguments, why=f"follows {last.tool}; {intent.why}", verbatim=False)
        return None

    def amendment(self, text: str, last: LastCall) -> Intent | None:
        """The last call with a value changed, in its place."""
        found, changes = requests.AMENDMENT.fullmatch(text), not self._specs[last.tool].read_only
        if not found or (changes and not last.undoable):
            return None
        cue, words = "" if requests.INSTEAD.search(text) else found["cue"], found["words"]
        if (cue and requests.runs_on(cue, words)) or not (intent := self.changed(last, words)):
            return None
        vague = cue or (requests.MAKE_IT.search(text) and not requests.INSTEAD.search(text))
        doubtful = changes and vague and self.takes_any_words(intent, last)  # "Sorry, wrong list." "Make it quick."
        return replace(intent, sure=intent.sure and not doubtful, replaces_last=changes)

    def another(self, text: str, last: LastCall) -> Intent | None:
        """The last call again, for another value."""
        found = requests.ANOTHER.fullmatch(text)
        intent = self.repeated(last, found["words"]) if found else None
        asks = intent and not self._specs[last.tool].read_only and requests.is_question(text)
        return replace(intent, sure=False) if intent and asks else intent

    def repeated(self, last: LastCall, words: str) -> Intent | None:
        """Longer free text may be a request of its own, as in "also explain black holes"."""
        intent = self.changed(last, words)
        if not intent or self._specs[last.tool].read_only or requests.could_be_items(words):
            return intent
        return replace(intent, sure=False) if self.takes_any_words(intent, last) else intent

    def takes_any_words(self, intent: Intent, last: LastCall) -> bool:
        """Whether a value that it changes is a name or free text, so that its fitting proves nothing."""
        loose = [name for name, one in self._finder(last.tool).parameters.items() if not one.strict]
        return any(intent.arguments.get(name) != last.arguments.get(name) for name in loose)

    def inheriting(self, intent: Intent, text: str, last: LastCall) -> Intent:
        """ "What about rain?" is a whole request, but after a question about Paris it is still about Paris."""
        found = requests.ANOTHER.fullmatch(text)
        same = intent.tool == last.tool and self._specs[last.tool].read_only
        inherits = same and found and requests.could_be_a_value(found["words"])
        return replace(intent, arguments=last.arguments | intent.arguments) if inherits else intent

    def changed(self, last: LastCall, words: str) -> Intent | None:
        """The call with these words in place of the value, or the part of a value, that is of their kind."""
        spec, finder = self._specs[last.tool], self._finder(last.tool)
        if not requests.could_be_a_value(words):
            return None
        given = [one for one in finder.parameters.values() if last.arguments.get(one.name) is not None]
        if not (changes := self._spliced_value(spec, given, last, words) or self._new_values(finder, given, words)):
            return None
        # "Louder" and then "make it 40" is not louder by 40.
        new_level = any(type(value) is int for name, value in changes.items() if name not in last.arguments)
        dropped = finder.by_wording if new_level else set()
        kept = {name: value for name, value in last.arguments.items() if name not in dropped}
        sure = spec.read_only or not requests.is_order(words)
        return Intent(last.tool, kept | changes, f"follows {last.tool}", sure)

    def texts(self, intent: Intent) -> list[str]:
        """Its arguments that are free text."""
        parameters = self._finder(intent.tool).parameters.items()
        return [str(intent.arguments[name]) for name, one in parameters if not one.read and name in intent.arguments]

    def with_answers(self, last: LastCall) -> LastCall:
        """With what the user answered to the tool's own questions among its arguments."""
        arguments, finder = dict(last.arguments), self._finder(last.tool)
        for answer in (answer.strip(" .!") for answer in last.answers if not english.is_yes(answer)):
            for one in sorted(finder.parameters.values(), key=lambda one: (not one.strict, bool(one.read))):
                old = arguments.get(one.name)
                extended = one.value(f"{old} {answer}") if one.strict and isinstance(old, str) else None
                if (value := finder.answer(one.name, answer) if old is None else extended) is not None:
                    arguments[one.name] = value
                    break
        return replace(last, arguments=arguments)

    def _spliced_value(self, spec: ToolSpec, given: list[Parameter], last: LastCall, words: str) -> dict[str, Any]:
        typed = [one for one in given if one.read]
        if spec.read_only:  # Of two of a kind, as in "5 miles in yards", the one that was asked for is last, and bare.
            said = list(last.arguments)
            typed.sort(key=lambda one: (one.counted, -said.index(one.name)))
        for wording in dict.fromkeys([words, requests.PREPOSITION.sub("", words)]):
            for one in typed:
                if (value := _spliced(one, as_said(spec, one.name, last.arguments[one.name]), wording)) is not None:
                    return {one.name: value}
        return {}

    def _new_values(self, finder: ArgumentFinder, given: list[Parameter], words: str) -> dict[str, Any]:
        found = finder.find(words)
        if found.arguments and not found.unexplained:
            return found.arguments
        if texts := [one.name for one in given if not one.read]:
            return {texts[0]: words}
        found = finder.find(words, fragment=True)
        return {} if found.unexplained else found.arguments

    def _spelt_out(self, text: str, last: LastCall) -> Iterator[tuple[str, str]]:
        """Each wording with no pronoun, and what was put in its place."""
        text, figures = requests.without_lead(text), _figures(last.result) if self._specs[last.tool].read_only else []
        yield from ((f"{figure} {text}", figure) for figure in figures[:1])  # "Times 3".
        meanings = [*figures, last.mention or f"the {_kind(last)}", *self.texts(Intent(last.tool, last.arguments))]
        for pronoun in requests.PRONOUN.finditer(text):
            if (
                _kind(last) in text[pronoun.end() :].lower().strip(".?!").split()[:2]
            ):  # "That last note" says what it is.
                continue
            yield from ((text[: pronoun.start()] + meaning + text[pronoun.end() :], meaning) for meaning in meanings)
        if one := requests.ONE.search(text):
            yield f"{text[: one.start()]}{one['named'] or 'a '}{_kind(last)}{text[one.end() :]}", _kind(last)

    def _carried(self, last: LastCall, intent: Intent) -> dict[str, Any]:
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


def _kind(last: LastCall) -> str:
    """Such as "timer"."""
    return last.mention.rpartition(" ")[2] or last.tool.rpartition("_")[2].removesuffix("s")


def _figures(result: str) -> list[str]:
    """The figure that a result gives, bare and with its unit. One that takes several numbers to say is kept whole."""
    answer = result.rpartition(" is ")[2].rstrip(".")
    if ":" in answer or not (numbers := [*requests.NUMBER.finditer(answer)]):
        return []
    amount = answer[numbers[0].start() :]
    return [amount] if numbers[1:] else list(dict.fromkeys([numbers[0][0], amount]))


def _spliced(parameter: Parameter, old: str, new: str) -> Any:
    """ "Tomorrow at 3 pm" with "4" is "tomorrow at 4 pm": the least of the old value is given up for the new words."""
    words, is_number = old.split(), parse.number(new) is not None
    if not (parameter.strict or is_number):
        return None
    spans = combinations(range(len(words) + 1), 2)
    for start, end in sorted(spans, key=lambda span: (span[1] - span[0], _unlike(words[span[0]], new))):
        part = " ".join(words[start:end])
        if _has_number(part) == _has_number(new) and (not is_number or part[0].isdigit() or parse.number(part)):
            unit = part.lstrip("0123456789:.") if is_number and part[0].isdigit() else ""  # As of "3pm".
            if (value := parameter.value(" ".join([*words[:start], new + unit, *words[end:]]))) is not None:
                return value
    return parameter.value(f"{new} {old}") if parameter.strict and not _has_number(new) else None


def _unlike(old: str, new: str) -> float:
    """How far apart two numbers are in size: after "split 120 five ways", a 6 is the number of ways."""
    first, second = parse.number(old), parse.number(new.split()[0])
    return abs(math.log(abs(first / second))) if first and second else 1


def _has_number(text: str) -> bool:
    return any(word[0].isdigit() or parse.number(word) is not None for word in text.split())
