"""Reads a request that leans on the last call: "make that ten", "and in Tokyo?", "cancel it", "divide that by 4"."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any

from voiced import parse
from voiced.english import requests
from voiced.intents.arguments import ArgumentFinder, Parameter, as_said
from voiced.intents.intent import UNDO, Intent, LastCall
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
        made = last.undoable and last.tool.partition("_")[0] in requests.CREATING_VERBS
        return Intent(UNDO, why=f"takes back {last.tool}") if made and requests.TAKE_BACK.fullmatch(text) else None

    def with_pronoun(self, text: str, last: LastCall, match: Callable[[str], Intent | None]) -> Intent | None:
        """Try the request with each thing that its pronoun could stand for."""
        correcting = requests.AMENDMENT.fullmatch(text)
        for wording in self._spelt_out(text, last):
            intent = match(wording)
            if intent and self._owners[intent.tool] == self._owners[last.tool]:
                if correcting and intent.tool == last.tool and last.undoable:  # It would make a second one.
                    return None
                arguments = self._carried(last, intent) | intent.arguments
                return replace(intent, arguments=arguments, why=f"follows {last.tool}; {intent.why}")
        return None

    def amendment(self, text: str, last: LastCall) -> Intent | None:
        """The last call with a value changed, in its place."""
        found, changes = requests.AMENDMENT.fullmatch(text), not self._specs[last.tool].read_only
        if found and (last.undoable or not changes) and (intent := self.changed(last, found["words"])):
            return replace(intent, replaces_last=changes)
        return None

    def another(self, text: str, last: LastCall) -> Intent | None:
        """The last call again, for another value."""
        found = requests.ANOTHER.fullmatch(text)
        return self.changed(last, found["words"]) if found else None

    def changed(self, last: LastCall, words: str) -> Intent | None:
        """The call with these words in place of the value, or the part of a value, that is of their kind."""
        spec, finder = self._specs[last.tool], self._finder(last.tool)
        if not requests.could_be_a_value(words):
            return None
        given = [one for one in finder.parameters.values() if last.arguments.get(one.name) is not None]
        changes: dict[str, Any] = {}
        for parameter in (one for one in given if one.read):
            if (
                value := _spliced(parameter, as_said(spec, parameter.name, last.arguments[parameter.name]), words)
            ) is not None:
                changes = {parameter.name: value}
                break
        if not (changes := changes or self._new_values(finder, given, words)):
            return None
        # "Louder" and then "make it 40" is not louder by 40.
        dropped = finder.by_wording if changes.keys() - last.arguments.keys() else set()
        kept = {name: value for name, value in last.arguments.items() if name not in dropped}
        sure = spec.read_only or not requests.is_order(words)
        return Intent(last.tool, kept | changes, f"follows {last.tool}", sure)

    def _new_values(self, finder: ArgumentFinder, given: list[Parameter], words: str) -> dict[str, Any]:
        found = finder.find(words)
        if found.arguments and not found.unexplained:
            return found.arguments
        if texts := [one.name for one in given if not one.read]:
            return {texts[0]: words}
        found = finder.find(words, fragment=True)
        return {} if found.unexplained else found.arguments

    def _spelt_out(self, text: str, last: LastCall) -> Iterator[str]:
        finder, meanings = self._finder(last.tool), list[str]()
        if self._specs[last.tool].read_only and (numbers := [*requests.NUMBER.finditer(last.result)]):
            amount = last.result[numbers[-1].start() :].rstrip(".")
            meanings += dict.fromkeys([numbers[-1][0], amount])
            yield f"{numbers[-1][0]} {requests.without_lead(text)}"  # "Times 3".
        meanings.append(f"the {last.tool.rpartition('_')[2].removesuffix('s')}")
        meanings += [
            str(last.arguments[name])
            for name, one in finder.parameters.items()
            if not one.read and name in last.arguments
        ]
        for pronoun in requests.PRONOUN.finditer(text := requests.without_lead(text)):
            yield from (text[: pronoun.start()] + meaning + text[pronoun.end() :] for meaning in meanings)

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


def _spliced(parameter: Parameter, old: str, new: str) -> Any:
    """ "Tomorrow at 3 pm" with "4" is "tomorrow at 4 pm": the least of the old value is given up for the new words."""
    words, is_number = old.split(), parse.number(new) is not None
    if not (parameter.strict or is_number):
        return None
    for start, end in sorted(combinations(range(len(words) + 1), 2), key=lambda span: span[1] - span[0]):
        part = " ".join(words[start:end])
        if _has_number(part) == _has_number(new) and (not is_number or part[0].isdigit() or parse.number(part)):
            unit = part.lstrip("0123456789:.") if is_number and part[0].isdigit() else ""  # As of "3pm".
            if (value := parameter.value(" ".join([*words[:start], new + unit, *words[end:]]))) is not None:
                return value
    return parameter.value(f"{new} {old}") if parameter.strict and not _has_number(new) else None


def _has_number(text: str) -> bool:
    return any(word[0].isdigit() or parse.number(word) is not None for word in text.split())
