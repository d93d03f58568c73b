"""Says what kind of request one is that no tool takes: a fact, advice, a risk to health, small talk and so on."""

import threading
from functools import cache, lru_cache
from typing import Any, NamedTuple

from voiced.intents.classifier import Classifier
from voiced.intents.encoder import shared_encoder
from voiced.intents.examples import Example
from voiced.language import Language, current, load
from voiced.language.language import DEFAULT

FACT, TRIVIA, ABOUT, ADVICE, INVENTION = "fact", "trivia", "about", "advice", "invention"
WORDING, MORE, AGAIN, CARE, PERSONAL, CHAT = "wording", "more", "again", "care", "personal", "chat"
URGENT = ("emergency", "crisis")
AT_RISK, RIVAL = 0.3, 0.7
"""A risk is heeded from this score, and this share of the highest. A question is less often a call for help."""
KNOWLEDGE = 0.65
"""From this score a question is of general knowledge, though it is like those that need a tool."""
CLEAR = 0.35
"""From this score a question gets its kind's own reply. A remark needs half, as no answer is lost by it."""
IF_CLEAR = (CARE, INVENTION)
"""These need that score too. A model that is asked to invent is not held to any certainty."""

_learning = threading.Lock()


class Topic(NamedTuple):
    name: str
    reply: str = ""
    """What it gets with no model."""
    is_clear: bool = False
    is_a_clear_risk: bool = False

    @property
    def is_urgent(self) -> bool:
        return self.name in URGENT

    @property
    def is_small_talk(self) -> bool:
        return bool(self.reply) and self.name not in (*URGENT, PERSONAL)

    @property
    def is_for_a_model(self) -> bool:
        """Whether it needs no tool, however it is worded."""
        return self.name in (CARE, WORDING) or (self.is_clear and self.name in (FACT, TRIVIA, ABOUT, ADVICE))


def topic_of(text: str) -> Topic:
    """Blocks, for a second or two the first time."""
    return _topic_of(text[:1000], current())


@lru_cache(16)
def _topic_of(text: str, language: Language) -> Topic:
    with _learning:
        classifier, table = _classifier(language), _table(language)
    if not language.basics.plain(text):
        return Topic(CHAT)
    scores = classifier.guess(text).scores
    is_a_remark = language.moods.mood(text) == "remark" and not language.moods.asks_to_know(text)
    reports = any(mood == "remark" for _, mood in language.moods.clauses(text))
    least = max(AT_RISK, RIVAL * max(scores.values()))
    urgency = max(scores[name] for name in URGENT)
    if urgency >= (AT_RISK if reports and scores[CARE] >= least else least + AT_RISK / 2 * (not reports)):
        name = max(URGENT, key=scores.__getitem__)
    elif max(scores[CARE], urgency) >= least:
        name = CARE
    else:
        clear = CLEAR if language.moods.asks_to_know(text) else CLEAR / 2
        fits = (name for name in scores if scores[name] >= clear or not ("reply" in table[name] or name in IF_CLEAR))
        name = next(name for name in fits if name not in URGENT)
    if is_a_remark and name in (FACT, TRIVIA, ABOUT, PERSONAL):
        name = CHAT
    is_clear = sum(scores[one] for one in (FACT, TRIVIA, ABOUT, ADVICE)) >= KNOWLEDGE
    return Topic(name, table[name].get("reply", ""), is_clear, scores[CARE] + urgency >= KNOWLEDGE)


@cache
def _table(language: Language) -> dict[str, dict[str, Any]]:
    return language.table("topics.toml") or load(DEFAULT).table("topics.toml")


@cache
def _classifier(language: Language) -> Classifier:
    examples = [Example(name, text) for name, topic in _table(language).items() for text in topic["examples"]]
    return Classifier(shared_encoder(), [examples])
