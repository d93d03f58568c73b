"""Who a request is for, and whether the user will wait, going by its English words alone."""

import re
from collections.abc import Collection

from voiced.config.schema import agent_key
from voiced.language.agents import Address
from voiced.languages.en import basics as english

POLITE = rf"(?:{english.OPENING.pattern.removesuffix(' ')}[\s,]+)*"
LATER = re.compile(
    r"""(?ix) (?: (?:[,.;!?]|\sand|\sthen)(?:\s(?:and|then|please|just))*\s
                  (?:(?:tell|ping|call|notify)\ me|let\ me\ know|get\ back\ to\ me),?\ (?:when|once)
                  \ (?:you|it|that|they|he|she)(?:['’](?:re|s|ve)|\ are|\ is|\ have)\ (?:done|finished|ready)
                | (?:,|[,.]?(?:\sand)?\sdo\ (?:it|this|that))\sin\ the\ background )
              (?:,?\ please)? [.!?]* $"""
)
"""Asks not to wait. With no comma before it, "in the background" is more likely what the request is about."""


def without_later(text: str) -> str | None:
    """The request without an ending like "and tell me when you're done", or None if it has no such ending."""
    if not (found := LATER.search(text, max(0, len(text) - 80))):
        return None
    rest = text[: found.start()].strip(" ,")
    return rest if len(rest.split()) > 1 else None


def address(text: str, keys: Collection[str]) -> Address | None:
    spelt = (r"[\W_]*".join(map(re.escape, key.split("_"))) for key in sorted(keys, key=len, reverse=True) if key)
    name = rf"(?P<name>{'|'.join(spelt)})(?![\w'’])"
    the = rf"(?:(?:the|my|our) )?{name}(?: agent)?"
    switch = (
        r"(?:(?:switch|change|go)(?: me)?(?: back| over)? to|back to|(?:let me |can i )?(?:talk|speak) (?:to|with))"
    )
    text = text.strip()
    if re.fullmatch(rf"(?i){POLITE}switch back(?:,? please)?\W*", text):
        return Address("", "")
    if found := re.fullmatch(rf"(?i){POLITE}{switch} {the}(?:,? (?:please|now|again))*\W*", text):
        return Address(_key(found["name"], keys), "")
    if found := re.search(rf"(?i)(?<!\S)@{name}[,:]?", text):
        rest = f"{text[: found.start()].rstrip()} {text[found.end() :].lstrip()}".strip()
        return Address(_key(found["name"], keys), rest if re.search(r"\w", rest) else "")
    for opening in (rf"(?:ask|tell) {the}[,:.]?\s+(?:to\s+)?", rf"(?:have|get) {the}\s+to\s+", rf"{name}[,:]\s+"):
        if found := re.match(rf"(?is){POLITE}{opening}(?P<prompt>.*\w.*)", text):
            return Address(_key(found["name"], keys), re.sub(r"(?i)^(?=about )", "Tell me ", found["prompt"]))
    return None


def _key(said: str, keys: Collection[str]) -> str:
    joined = agent_key(said).replace("_", "")
    return next((key for key in keys if key.replace("_", "") == joined), "")
