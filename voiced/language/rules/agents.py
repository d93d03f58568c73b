"""What work with models and agents needs of a language."""

import re
from collections.abc import Collection, Iterable

from voiced.config.schema import agent_key
from voiced.language.agents import Address
from voiced.language.rules.grammar import Rules


class Addressing(Rules):
    def address(self, text: str, keys: Collection[str]) -> Address | None:
        for template in (
            r"%switch_to% (?P<name>.+?)(?P<prompt>)\W*",
            r"(?:@|%ask% )(?P<name>\w+)[,:]?\s+(?P<prompt>.*)",
            r"(?P<name>[\w ]+)[,:]\s+(?P<prompt>.+)",
        ):
            if (found := self.pattern(f"(?s:{template})").fullmatch(text.strip())) and agent_key(found["name"]) in keys:
                return Address(agent_key(found["name"]), found["prompt"])
        return None

    def without_later(self, text: str) -> str | None:
        found = self.pattern(r"[,.]?\s+%later%\W*$").search(text)
        return text[: found.start()] if found else None


class Claims(Rules):
    def asks_for_action(self, request: str, tools: Iterable[str]) -> bool:
        return self.language.moods.mood(request) == "order" and not self.language.moods.asks_to_know(request)

    def claims_action(self, sentence: str) -> bool:
        return self.holds("claim", self.plain(sentence)) and not self.holds("negation", self.plain(sentence))


class Conditions(Rules):
    def may_be_mechanical(self, condition: str) -> bool:
        return bool(re.search(r'[\d"“„«{`]', condition))
