"""The shapes that a spoken request takes: corrections, several in a row, follow-ups, refusals and remarks."""

import re

from voiced.language import current
from voiced.language.stems import keywords
from voiced.languages.en import basics as english
from voiced.languages.en.quantities import read_number

CREATING_VERBS = frozenset("start set add take create make remember book schedule".split())
ACTION_VERBS = CREATING_VERBS | frozenset(
    "cancel stop delete remove clear erase disable enable deactivate activate dismiss turn switch open close"
    " launch quit kill play pause resume skip mute unmute send email text message call phone dial reply"
    " forward post tweet order buy purchase pay transfer reserve rent lock unlock dim brighten raise lower"
    " increase decrease restart reboot shut install uninstall update download upload print save move rename"
    " copy paste run connect disconnect navigate put remind wake snooze change reset share block record unset"
    " postpone reschedule".split()
)
"""A request that opens with one is an order, and no name opens with one."""
WRITING = re.compile(
    r"(make|create|put)( me| up| together)* (an?|some|this) (\w+ ){0,2}(story|poem|joke|haiku|riddle|rhyme|up|sentence)"
    r"|(start|stop|change|call|put|make|take) (with|by|being|the subject|me (?!an? )|it |care)|play (a game|along)"
)
"""Orders that are carried out in words alone."""

FILLER = re.compile(
    r"(?i)(?:^|,?\s+)(?:u+[hm]+|erm?|hmm+)\b[,.…]*(?=\s|$)"
    r"|(?:,|(?<=,))\s*(?:like|you know|let me (?:see|think)|what(?:'s| is| was) (?:it|the word)(?: called| again)?),"
    r"|(?<=\bto )like (?=\d)"
    r"|^(?:(?:well|so|like|right|alright|yeah|you know|anyway|(?:never ?mind|forget)(?: that| it)?),\s*)+"
)
BEFORE_A_CORRECTION = re.compile(r"(?i)(?<=\w),? (?:u+[hm]+|erm?)[,.…]* (?=make (?:it|that)|i mean|sorry|actually|no,)")
"""A filler there is the pause that sets the correction off."""
HESITATION = re.compile(r"(?i)\b(?:u+[hm]+|erm?)\b")
VOCATIVE = re.compile(r"^[A-Z][a-z]+, (?=\w+ \w)")
"""Such as the wake phrase, misheard."""
STUTTER = re.compile(r"(?i)\b((?:[a-z']+ ){0,3}[a-z']+)[,.…—-]*\s+(?=\1\b)")
CORRECTION = re.compile(
    r"""(?ix) (?: [,.;…—-]+\s*(?:(?:no|sorry|oops|wait|actually|rather|or\ rather|i\ meant?)\b[,.\s]*)*?
                  (?:(?:no|wait|(?:hang|hold)\ on)(?=[,.])
                  |sorry|oops|actually|or\ rather|i\ meant?|make\ (?:it|that)|scratch\ that)
                | \s(?:no,?\ wait|wait,?\ no|no,?\ sorry|sorry,?\ i\ meant?
                    |(?:no|actually)(?=,?\ make\ (?:it|that))) ) \b
              (?:[,.\s]+(?:no|wait|sorry|actually|i\ meant?|make\ (?:it|that))\b)* [,.…\s]* (?=\w)"""
)
SET_OFF = re.compile(r"(?i)\b(?:no|sorry|oops|wait)[,.]")
"""As in "milk, sorry, eggs", and not "sorry for the delay"."""
BREAK = re.compile(r"(?:\.\.\.|…|—|(?<=[\w-])-(?=\s))\s*(?=\w)")
"""The speaker broke off, and may have begun again."""
WITHDRAWN = re.compile(
    r"(?i)(?:[,.;…—-]|\s(?:actually|no|oh))[,\s]*(?:(?:no|oh|wait|actually)\b[,.\s]*)*"
    r"(?:never ?mind|(?:scratch|cancel|forget) (?:that|it)|don't(?: bother)?|no,? wait|wait,? no)\W*$"
)
JOINT = re.compile(r"(?i)(?:[,.;?!]?\s+(?:and(?: then| also)?|then|also|after that)\b,?|(?<=\w\w)[,.;?!])\s+")
THEN = re.compile(r"(?i)\b(?:then|after that)\b")

LEAD = (
    r"(?:(?:oh|no|wait|sorry|actually|ok|okay|and|also|now|then|please|(?:can|could) you|let's|better|just|maybe"
    r"|in fact|on second thoughts?|you know what|hang on|hold on|i(?:'ve)? changed my mind"
    r"|my mistake|my bad|(?:wh)?oops)\b[,.]?\s+)*"
)
TAIL = r"(?:,?\s+(?:instead|please|then|too|as well|also|again|after all|actually))*\W*"
AMENDMENT = re.compile(
    rf"(?i)(?:{LEAD}(?:(?:make|change|move|set|switch) (?:it|that)(?: to\b| for\b)?|i meant?|i said|it should be),?"
    rf"|{LEAD}let's (?:do|say|try|go (?:for|with))"
    rf"|(?P<cue>(?:(?:no|wait|sorry|actually|oops)\b[,.]?\s*)+)|(?=.*\binstead\W*$))\s*(?P<words>\w.*?){TAIL}"
)
"""A `cue` alone may as well open a remark."""
SWAPS = (
    re.compile(rf"(?i){LEAD}(?:i (?:said|meant) )?not (?P<old>[^,]+?)(?:,? but|, i meant?|,) (?P<new>[^,]+?){TAIL}"),
    re.compile(rf"(?i){LEAD}(?:i (?:said|meant) |it's |make (?:it|that) )?(?P<new>[^,]+?),? not (?P<old>[^,]+?){TAIL}"),
)
INSTEAD = re.compile(r"(?i)\binstead\W*$")
MAKE_IT = re.compile(r"(?i)\bmake (?:it|that)\b")
CHANGE_IT = re.compile(rf"(?i){LEAD}(?:make|change|move|set) (?:it|that) (?!up|rhyme|\w+er\b)")
ANOTHER = re.compile(
    rf"(?i)(?:(?:oh|ok|okay),?\s+)?(?:(?:and )?(?:what|how) about|(?:and )?(?:the )?same for|and(?: also)?|also|plus"
    rf"|(?=.*\b(?:too|as well)\W*$)),?\s*(?P<words>\w.*?){TAIL}"
)
PRONOUN = re.compile(r"(?i)\b(?:(?:that|this) one|the (?:result|answer)|it|that|this|them|(?<=\bon )there)\b(?!['’])")
PLURAL = re.compile(r"(?i)\b(?:(?:(?:all|both) of )?(?:them|those|these)(?: all| both)?|both|the lot)\b")
ONE = re.compile(
    r"(?i)(?P<named>\b(?:the|my) (?:\S+ ){1,3})one\b|\b(?:another one|another|one)(?= (?:for|at|in|to|called)\b)"
)
"""Stands for a kind of thing, as in "the pasta one" or "and one for nine"."""
TAKE_BACK = re.compile(
    rf"(?i){LEAD}(?:(?:cancel|delete|remove|forget|scrap|scratch|drop|kill|get rid of) (?:it|that(?: one)?|them|those)"
    rf"|take (?:it|that|them|those) (?:back )?(?:off|out)){TAIL}"
)
THAT_DAY = re.compile(
    r"(?i)\b(?:(?:on|for) )?(?:that (?:same )?|the same )(?:day|date|(?P<part>morning|afternoon|evening|night))\b"
)
THAT_TIME = re.compile(r"(?i),? (?:at )?(?:the |that )?same time\b(?! as)")
PERSON = re.compile(r"(?i)\b(?:(?P<whose>his|her(?= \w))|he|she|him|her)\b")
NAME = re.compile(r"[A-Z][\w'’-]+(?: (?:(?:of|de|da|van|von) )?[A-Z][\w'’.-]*\w)*")
PREPOSITION = re.compile(r"(?i)^(?:in|into|to|as|for) ")
NUMBER = re.compile(r"-?\d[\d,]*(?:\.\d+)?(?<!,)")

REFUSAL = re.compile(
    r"(?:no )?(?:don't|dont|do not|never|no need to|there's no need to|i don't want you to)\b(?! forget| disturb)"
)
REMARK = re.compile(
    r"i (?:really |just |absolutely )?(?:hate|love|like|dislike|miss|never|always|used to|wish|was|can't stand)\b"
    r"|(?:he|she|they) |(?:should|shall) i (?:set|start|add|cancel|delete)|how (?:do|does) \w+ works?$"
)
PERSONAL = re.compile(r"\b(?:my|our|(?:did|have|am|was) i|do i have|this (?:computer|machine|laptop|pc|file|page))\b")
FIRST_PERSON = re.compile(r"\b(?:(?<!world war )i|me|mine|myself|we|(?<!the )us|ours|ourselves)\b")
TELL_ME = re.compile(r"(?:(?:tell|give|show|explain to|read) (?:me|us)|i (?:wonder|was wondering))\b")
ADVICE = re.compile(
    r"\b(?:how (?:do|can|should|would|could) (?:i|you)|how to|should i|tips?|advice|ideas?|help me|why)\b"
)
SUM = re.compile(
    r"\d\s*[-+*/×÷^%]\s*[\d(]|\b(?:plus|minus|times|divided|multipl\w+|squared|cubed|root|percent|factorial|log|logarithm"
    r"|sine?|cosine|average|mean|sum|power|prime|convert|calculate|solve|hex\w*|binary|roman|remainder|interest)\b|%"
)
ALGEBRA = re.compile(r"\b(?:(?:integral|derivative|root|log) of|[xy] (?:squared|cubed)|solve for)\b")


def tidied(text: str) -> str:
    """Without fillers, and without words that were said twice in a row. "Twenty twenty" stays."""
    text = FILLER.sub(" ", BEFORE_A_CORRECTION.sub(", ", text))
    return " ".join(STUTTER.sub(lambda twice: twice[0] if read_number(twice[1]) else "", text).split())


def without_politeness(text: str) -> str:
    """Its plain words, from the first that is not padding."""
    words = english.plain(text)
    while polite := english.OPENING.match(words):
        words = words[polite.end() :]
    return words


def without_lead(text: str) -> str:
    """Without an opening "and", "okay" or "actually". The rest is as it was written."""
    return re.sub(rf"(?i)^{LEAD}", "", text)


def is_only_a_lead(clause: str) -> bool:
    return not without_lead(f"{clause} ")


def first_word(text: str) -> str:
    return without_politeness(text).partition(" ")[0]


def opening(text: str) -> str:
    """Its first word, with "a" after a verb that then makes something new."""
    first, second, *_ = [*without_politeness(text).split(), "", ""]
    return f"{first} a" if first in CREATING_VERBS and second in ("a", "an", "another") else first


def swap(text: str) -> tuple[str, str] | None:
    found = next(filter(None, (pattern.fullmatch(text) for pattern in SWAPS)), None)
    return (found["old"], found["new"]) if found else None


def with_kind(text: str, kind: str) -> str | None:
    one = ONE.search(text)
    return f"{text[: one.start()]}{one['named'] or 'a '}{kind}{text[one.end() :]}" if one else None


def with_time(text: str, day: str, clock: str) -> tuple[str, str] | None:
    if day and (found := THAT_DAY.search(text)):
        part = f" in the {found['part']}" if found["part"] else ""
        return f"{text[: found.start()]}on {day}{part}{text[found.end() :]}", day
    if clock and THAT_TIME.search(text):
        return THAT_TIME.sub(f" at {clock}", text), clock
    return None


def with_person(question: str, request: str, reply: str) -> str:
    asked = NAME.findall(request, 1)
    told = [name for name in NAME.findall(reply) if keywords(name).keys() - keywords(request).keys()]
    asks_who = first_word(request).startswith("who") and keywords(request).keys() - keywords(" ".join(asked)).keys()
    if not (names := told if asks_who else asked) or not (found := PERSON.search(question)):
        return question
    return question[: found.start()] + str(names[0]) + "'s" * bool(found["whose"]) + question[found.end() :]


def with_content(request: str, clause: str) -> str:
    return f"{request} that {clause[:1].lower()}{clause[1:]}"


def gives_a_reason(rest: str) -> bool:
    return english.plain(rest).startswith("so ")


def adds_another(joint: str) -> bool:
    return "and" in english.plain(joint).split()


def is_question(text: str) -> bool:
    return first_word(text) in english.QUESTION_WORDS | {"will", "how's", "when's"}


def is_order(text: str) -> bool:
    """Whether it opens with a verb that needs a tool. "Make up a story" does not."""
    words = without_politeness(text)
    return words.partition(" ")[0] in ACTION_VERBS and not WRITING.match(words)


def could_be_a_value(words: str) -> bool:
    """Whether some words could be an item or a name, as against a question or a remark of their own."""
    first = english.plain(words).partition(" ")[0]
    opens_a_clause = first in {"i", "i'm", "you", "we", "it", "it's", "that's", "tell", "give", "thanks", "thank"}
    return len(words.split()) <= 6 and not (
        opens_a_clause or is_question(words) or english.NEGATION.search(words) or PRONOUN.search(words)
    )


def runs_on(cue: str, words: str) -> bool:
    """Whether the cue is part of the words after it, as in "no problem" or "wait a second". "No ten minutes" is not."""
    cues = cue.lower().split()
    return cues[-1] in ("no", "wait") and not ("no" in cues and read_number(words.split()[0]) is not None)


def could_be_items(words: str) -> bool:
    """Whether it names things in a word or two each, as "eggs and a loaf of bread" does."""
    return all(
        len({*english.plain(item).split()} - current().words["small"]) <= 2 for item in re.split(r",| and ", words)
    )


def is_refusal(text: str) -> bool:
    """As in "don't set an alarm"."""
    return bool(REFUSAL.match(without_politeness(text)))


def is_remark(text: str) -> bool:
    """As in "I hate alarms". One that goes on to ask for something is not."""
    return bool(REMARK.match(without_politeness(text))) and not JOINT.search(text)


def is_a_plan(text: str) -> bool:
    return bool(re.match(r"(?:i|we) (?:need|have|want|must)\b(?! you)", english.plain(text))) and not is_order(text)


def is_personal(text: str) -> bool:
    words = without_politeness(text)
    words = words[asking.end() :] if (asking := TELL_ME.match(words)) else words
    return bool(PERSONAL.search(words) or FIRST_PERSON.search(words))


def needs_own_data(text: str) -> bool:
    words = without_politeness(text)
    asks = is_question(text) or words.startswith(("check", "show", "read", "find", "list"))
    return asks and bool(PERSONAL.search(words)) and not ADVICE.search(words)


def is_sum(text: str) -> bool:
    numbers = [word for word in english.plain(text).split() if word != "one" and read_number(word) is not None]
    return bool((numbers and SUM.search(text.lower())) or ALGEBRA.search(text.lower()))
