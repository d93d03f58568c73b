"""Gives the user's own terms their spelling."""

import re
from collections.abc import Iterable, Mapping

from voiced.language import current


class Spelling:
    """Applies a table of replacements, and mends terms whose letters were heard right: "Kube CTL" is "kubectl"."""

    def __init__(self, replacements: Mapping[str, str], vocabulary: Iterable[str]) -> None:
        # "Go" or "Slack" may be the ordinary word.
        unusual = [term for term in vocabulary if not term.istitle() and len(term) > 3]
        self._table = {
            _letters(said): written for said, written in [*zip(unusual, unusual, strict=True), *replacements.items()]
        }
        self._table.pop("", None)
        self._replaced = set(map(_letters, replacements))
        spelt = ("[ ,.-]{0,2}".join(map(re.escape, said)) for said in sorted(self._table, key=len, reverse=True))
        self._pattern = re.compile(rf"(?<![\w'’])(?:{'|'.join(spelt) or '(?!)'})(?!\w)", re.IGNORECASE)

    @property
    def terms(self) -> list[str]:
        return [term for term in self._table.values() if term]

    def applied_to(self, text: str) -> str:
        return self._pattern.sub(lambda said: self._written(said[0]), text)

    def _written(self, said: str) -> str:
        """The words "we chat" is not "WeChat", unless the user has said so with a replacement."""
        ordinary = any(len(word) > 1 and current().dictation.is_common(word) for word in said.split())
        return said if ordinary and _letters(said) not in self._replaced else self._table.get(_letters(said), said)


def _letters(text: str) -> str:
    return re.sub(r"[ ,.-]", "", text.lower())
