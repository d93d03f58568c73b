"""Ties a request to the user's things: finds them in its words, and puts them in a candidate's arguments."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from voiced.intents import slots
from voiced.intents.candidates import Candidate
from voiced.intents.intent import Choice
from voiced.language import current
from voiced.language.things import Naming, Thing, known, stems
from voiced.language.wording import Wording, folded
from voiced.tools.tool import Slot, ToolSpec

LONGEST_NAME, MOST_SPELT_OUT, MOST_OFFERED = 8, 2, 6


class SpeltOut(NamedTuple):
    """A request in which a thing's kind has been put in: "kill the tea one" is "kill the tea timer"."""

    text: str
    thing: str
    """The words that were put in."""
    kind: str
    share: float
    """How much of the thing's name was said."""
    definite: bool
    """It was called "the" or "my"."""
    stood_in: bool
    """A word such as "one" stood for its kind."""


def spelt_out(text: str) -> list[SpeltOut]:
    """The likeliest few ways to spell out a thing that the request names without its kind."""
    wording, best = Wording.of(text), dict[str, SpeltOut]()
    for found in sorted([*_by_name(wording), *_by_place(wording)], key=_strength):
        best[found.kind] = found
    likely = (found for found in best.values() if _strength(found) >= 1)  # Not a stray word of a longer name.
    return sorted(likely, key=_strength, reverse=True)[:MOST_SPELT_OUT]


def grounded(candidate: Candidate, spec: ToolSpec) -> Candidate:
    """With each thing in place of the words that name it, and with the choices for an argument that is in doubt."""
    arguments, choices, verbatim = dict(candidate.arguments), dict[str, Choice](), candidate.verbatim
    named_as = dict[str, str]()
    missing = spec.signature.missing(arguments)
    for name in spec.signature.parameters:
        slot, words = slots.declared(spec, name), arguments.get(name)
        things, share = named(words, slot) if isinstance(words, str) else Naming([])
        if len({thing.argument for thing in things}) == 1:
            arguments[name], named_as[name] = things[0].argument, things[0].label or things[0].name
            verbatim &= share == 1 or not things[0].whole_name
        elif slot.kinds and not slot.read and (words or name in missing):
            offered = things or [thing for thing in known().all if thing.kind in slot.kinds]
            unknown = "" if things else str(words or "")
            choices[name] = Choice(
                {thing.label or thing.name: thing.argument for thing in offered[-MOST_OFFERED:]}, unknown
            )
            arguments.pop(name, None)
        elif name in missing and candidate.unexplained and 0 < len(values := slots.choices(spec, name)) <= MOST_OFFERED:
            choices[name] = Choice(values, " ".join(candidate.unexplained))
    choices = {name: choice for name, choice in choices.items() if choice.options}
    return replace(candidate, arguments=arguments, choices=choices, verbatim=verbatim, named_as=named_as)


def named(words: str, slot: Slot) -> Naming:
    """The things of a slot's kinds that the words name best."""
    namings = [known().named(words, kind) for kind in slot.kinds]
    share = max((naming.share for naming in namings if naming.things), default=0)
    return Naming(
        [thing for naming in namings if (naming.share == 1) >= (share == 1) for thing in naming.things], share
    )


def _strength(found: SpeltOut) -> float:
    return found.share + found.definite + found.stood_in


def _by_name(wording: Wording) -> Iterator[SpeltOut]:
    """Each longest run of words that is all or part of some name."""
    words, small, reached = wording.words, current().words["small"], dict[str, int]()
    for start in (place for place, word in enumerate(words) if word not in small):
        longest = dict[str, tuple[int, Thing, float]]()
        for end in range(start + 1, min(start + LONGEST_NAME, len(words)) + 1):
            if not (kinds := known().kinds_holding(said := stems(words[start:end]))):
                break
            for kind in kinds if words[end - 1] not in small else ():
                if naming := known().with_stems(said, kind):
                    longest[kind] = end, naming.things[0], naming.share
        for kind, (end, thing, share) in longest.items():
            if end > reached.get(kind, 0):
                reached[kind] = end
                yield from _rewritten(wording, start, end, thing, wording.written(start, end), share)


def _by_place(wording: Wording) -> Iterator[SpeltOut]:
    """As in "the second one", among the things that were just read out."""
    language = current()
    for place, word in enumerate(wording.words):
        is_a_place = word in language.data["places"] or word in language.data["ages"]
        if is_a_place and place and wording.words[place - 1] in language.words["determiners"]:
            for kind in dict.fromkeys(thing.kind for thing in known().listed):
                for thing in known().named(word, kind).things:
                    yield from _rewritten(wording, place, place + 1, thing, thing.name, 1)


def _rewritten(wording: Wording, start: int, end: int, thing: Thing, name: str, share: float) -> Iterator[SpeltOut]:
    """Nothing, if the request says the kind already."""
    words, lists = wording.words, current().words
    if stems(folded(thing.spelt_out(""))) & stems(words):
        return
    definite = start > 0 and words[start - 1] in lists["determiners"]
    stood_in = end < len(words) and words[end] in lists["stand_ins"]
    first, last = start - definite, end - 1 + stood_in
    if lead := current().grammar.pattern(r"(?:^| )(%stand_in_before%)$").search(" ".join(words[:start])):
        first, definite, stood_in = start - len(lead[1].split()), True, True  # As in "celui des pâtes".
    before, after = wording.found[first].start(), wording.found[last].end()
    text = wording.text[:before] + thing.spelt_out(name) + wording.text[after:]
    yield SpeltOut(text, thing.spelt_out(name), thing.kind, share, definite, stood_in)
