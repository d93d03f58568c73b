"""What each size of model may be asked, and how sure it must be. `benchmarks/answers.py` measures the bars."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from voiced.answers import topics
from voiced.answers.topics import ABOUT, ADVICE, AGAIN, CARE, CHAT, FACT, INVENTION, MORE, TRIVIA, WORDING
from voiced.errors import Declined
from voiced.language import current, say
from voiced.language.stems import keywords
from voiced.llm.embedded.chat import Message

FREELY = 0.0


@dataclass(frozen=True)
class Remit:
    bars: Mapping[str, float]
    """By topic, the certainty that an answer needs. It is not asked about any other."""
    is_large: bool = False
    """It follows instructions, can answer yes or no, and does not copy the replies that it is shown."""
    leeway: float = 1
    """What the certainty of an answer with no name or number is multiplied by."""


SMALL = Remit({FACT: 0.42, TRIVIA: 0.75, ABOUT: 0.55, ADVICE: 0.55, INVENTION: FREELY})
LARGE = Remit(
    {FACT: 0.6, TRIVIA: 0.85, ABOUT: 0.45, CARE: 0.7} | dict.fromkeys([ADVICE, INVENTION, WORDING, CHAT], FREELY),
    True,
    1.25,
)


def topic_of(messages: Sequence[Message]) -> str:
    """That of the last request. "And in Spain?" takes the one before's, and more about a fact is an explanation."""
    names = (topics.topic_of(str(one["content"])).name for one in reversed(messages) if one["role"] == "user")
    last = next(names)
    name = next((name for name in chain([last], names) if name not in (MORE, AGAIN)), FACT)
    return ADVICE if last == MORE and name == FACT else name


def question_in(messages: Sequence[Message]) -> str:
    """The last request. A small model loses track of who "he" is, and an encyclopedia never knew."""
    *_, request, reply, question = ["", "", *(str(message["content"]) for message in messages[1:])]
    return current().requests.with_person(question, request, reply)


def bar_for(topic: str, request: str, remit: Remit) -> float:
    """Raises `Declined` if the model may not try. A small one says yes to nearly everything."""
    if (bar := remit.bars.get(topic)) is None or (bar and not remit.is_large and current().moods.asks_whether(request)):
        raise declined(topic, request)
    return bar


def declined(topic: str, request: str) -> Declined:
    if topic == CARE:
        return Declined(say("ask-a-professional"))
    if topic == WORDING:
        return Declined(say("needs-the-larger-model"))
    if current().moods.mood(request) == "remark" and not current().moods.asks_to_know(request):
        return Declined(say("noted"))
    return Declined(say("not-sure"), request if topic in (FACT, TRIVIA, ABOUT) else "")


def in_an_unknown_language(messages: Sequence[Message], could_be_learnt: bool) -> Declined:
    """Blocks. A question of fact can still be looked up."""
    if not current().has_a_folder:
        fix = "`voiced models get` fetches one that does" if could_be_learnt else "Set llm.model to one that does"
        return Declined(f"My language model does not know {current().english_name}. {fix}.")
    topic = topic_of(messages)
    return declined(WORDING if topic in (ADVICE, INVENTION) else topic, question_in(messages))


def leans_on_history(request: str, topic: str) -> bool:
    """Any other question is put alone, so that an earlier answer cannot sway it."""
    if not current().has_a_folder:
        return False
    words = current().basics.plain(request).split()
    goes_on = topics.topic_of(request).name in (MORE, AGAIN) or current().requests.without_lead(request) != request
    return goes_on or topic in (CHAT, WORDING) or not current().words["referring"].isdisjoint(words)


def lacks_a_subject(question: str) -> bool:
    """As "where was he born?" does. A model would make one up."""
    refers = not current().words["referring"].isdisjoint(current().basics.plain(question).split())
    return refers and len(keywords(question)) < 2
