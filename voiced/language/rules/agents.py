"""What work with models and agents needs of a language."""

import re
from collections.abc import Collection, Iterable

from voiced.config.schema import agent_key
from voiced.language.agents import Address
from voiced.language.rules.grammar import Rules


class Addressing(Rules):
    def address(self, text: str, keys: Collection[str]) -> Address | None:
        spelt = (r"[\W_]*".join(map(re.escape, key.split("_"))) for key in sorted(keys, key=len, reverse=True) if key)
        name = (
            rf"(?:(?:{'|'.join(self.language.words['determiners'])}) )?(?P<name>{'|'.join(spelt) or '(?!)'})(?![\w'’])"
        )
        polite, text = r"[¿¡]?(?:%lead%\b[,.]?\s+)*", text.strip()
        if self.pattern(rf"{polite}%switch_back%(?:,? %manners%)*\W*").fullmatch(text):
            return Address("", "")
        for template in (
            rf"{polite}%switch_to% {name}(?P<prompt>)(?:,? %manners%)*\W*",
            rf"@{name}[,:]?\s*(?P<prompt>.*)",
            rf"{polite}%ask% {name}[,:]?\s+(?P<prompt>.*\w.*)",
            rf"{polite}{name}[,:]\s+(?P<prompt>.*\w.*)",
        ):
            if found := self.pattern(f"(?s:{template})").fullmatch(text):
                joined = agent_key(found["name"]).replace("_", "")
                return Address(next((key for key in keys if key.replace("_", "") == joined), ""), found["prompt"])
        return None

    def without_later(self, text: str) -> str | None:
        found = self.pattern(r"[,.]?\s+%later%(?:,? %manners%)?\W*$").search(text)
        return text[: found.start()] if found and " " in text[: found.start()] else None


class Claims(Rules):
    def asks_for_action(self, request: str, tools: Iterable[str]) -> bool:
        return self.language.moods.mood(request) == "order" and not self.language.moods.asks_to_know(request)

    def claims_action(self, sentence: str) -> bool:
        words = self.plain(sentence)
        hedged = sentence.rstrip().endswith("?") or self.holds("negation", words) or self.opens("hedge", words)
        return self.holds("claim", words) and not hedged


class Conditions(Rules):
    def may_be_mechanical(self, condition: str) -> bool:
        return bool(re.search(r'[\d"“„«{`]', condition))
