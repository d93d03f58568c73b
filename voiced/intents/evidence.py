"""What speaks for and against a call that was found by meaning. `ranking.toml` has a weight for each name here."""

import math
from typing import TYPE_CHECKING

from voiced.intents import examples, grounding, slots
from voiced.intents.arguments import ArgumentFinder, Found
from voiced.intents.candidates import Candidate, Source
from voiced.intents.grounding import SpeltOut
from voiced.language import current
from voiced.tools.tool import ToolSpec

if TYPE_CHECKING:
    from voiced.intents.classifier import Guess

NEAR_COPY = 0.7
"""Likeness above this is weighed apart, as it means more than the same step lower down."""


def weighed(
    text: str, spec: ToolSpec, finder: ArgumentFinder, found: Found, guess: "Guess", spelt: SpeltOut | None
) -> Candidate:
    """The call that was found in the text, with all that speaks for and against it."""
    language, few = current(), len(spec.examples) < examples.FEW
    (likeness, nearest), score = guess.nearest[spec.name], guess.scores[spec.name]
    mood, reads = language.moods.mood(text), spec.read_only
    plain, values = language.basics.plain(text), " ".join(map(str, found.arguments.values()))
    is_an_example = plain == language.basics.plain(nearest.text) and (nearest.marked, nearest.fixed) in spec.examples
    negated = _negations(text) > _negations(values) + _negations(nearest.text)
    usual_words = found.exact or is_an_example or finder.is_worded_like_an_example(found, mood)
    usual_opening = found.exact or language.requests.opening(text) in finder.openings
    is_order = language.requests.is_order(text)
    # An unknown first word may be a subject, as in "Sam set an alarm".
    has_a_subject = language.requests.first_word(text) in found.unexplained and not is_order
    things = [grounding.named(str(v), slots.declared(spec, name)) for name, v in found.arguments.items()]
    evidence = {
        "score": score,
        "root_of_score": math.sqrt(max(score, 0)),
        "likeness": likeness,
        "near_copy": max(likeness - NEAR_COPY, 0),
        "few_examples": few,
        "score_of_few": score * few,
        "likeness_of_few": likeness * few,
        "reads": reads,
        "usual_words": usual_words,
        "usual_opening": usual_opening,
        "order_for_a_reader": reads and is_order and not usual_opening,
        "unusual_opening_of_reader": reads and not usual_opening,
        "whole_request": bool(slots.taking_the_request(spec)),
        "other_verb": not reads and is_order and not usual_opening and not few,
        "question_for_a_change": not reads and mood == "question" and not usual_words,
        "remark": mood == "remark" and not usual_words,
        "negated": negated,
        "unexplained": min(len(found.unexplained), 4),
        "unexplained_share": len(found.unexplained) / len(plain.split()),
        "unexplained_name": any(f" {word.title()}" in text for word in found.unexplained if word.isalpha()),
        "unused": bool(found.unused),
        "missing": len(spec.signature.missing(found.arguments)),
        "strict_values": min(found.strict, 2),
        "loose_share": found.loose / len(plain.split()),
        "names_a_thing": max((naming.share for naming in things), default=0),
        "key_words": found.key_words,
        "skeleton": min(found.skeleton, 3),
        "text_in_a_skeleton": bool(found.skeleton) * found.loose / len(plain.split()),
        "frame": found.framed,
        "sentence": found.exact,
        "closest": spec.name == guess.closest,
    }
    why = "matches a sentence" if found.exact else f'means much the same as "{nearest.text}"'
    if spelt:
        why = f'taken as "{text}", which {why}'
        evidence |= {"spelt_out": 1, "spelt_out_share": spelt.share}
        evidence |= {"spelt_out_definite": spelt.definite, "spelt_out_stood_in": spelt.stood_in}
    # "Someone took a screenshot" is near "take a screenshot", and asks for nothing.
    names_a_thing = any(naming.things for naming in things)
    wanted = usual_words or mood in ("order", language.moods.mood(nearest.text))
    wanted |= mood == "remark" and names_a_thing and finder.has_examples_in(mood)  # "I've done the ironing".
    wanted |= reads and not (mood == "remark" and found.loose > 1 and not found.skeleton)
    calls_it_off = (
        (spelt or usual_words) and spec.effect == "destroys" and not negated
    )  # "Don't bother with the gym one".
    wanted &= not ((language.requests.is_refusal(text) and not calls_it_off) or language.requests.is_remark(text))
    # An unknown word beside a thing may pick out another, as in "the one next to the mug".
    beside_a_thing = found.unexplained and names_a_thing
    is_asked_for = mood == "order" or usual_words
    # With as many words left over as it holds, free text may be the wrong ones.
    texts = [
        str(value) for name, one in finder.parameters.items() if not one.read and (value := found.arguments.get(name))
    ]
    miscut = any(len(text.split()) <= len(found.unexplained) for text in texts)
    doubtful = bool(negated or has_a_subject or beside_a_thing or miscut or not is_asked_for)
    return Candidate(
        spec.name,
        found.arguments,
        Source.MEANING,
        why,
        evidence,
        wanted=wanted,
        doubtful=doubtful and not (reads or is_an_example),
        unexplained=() if is_an_example else tuple(found.unexplained),
        unused=() if is_an_example else tuple(found.unused),
        others=tuple(found.others),
    )


def for_no_tool(guess: "Guess") -> dict[str, float]:
    kinds = examples.OTHER_KINDS
    return {
        "none": 1,
        "none_score": max(guess.scores[kind] for kind in kinds),
        "none_unable": guess.scores[examples.UNABLE],
        "none_general": guess.scores[examples.GENERAL],
        "none_likeness": (likeness := max(guess.nearest[kind][0] for kind in kinds)),
        "none_near_copy": max(likeness - NEAR_COPY, 0),
    }


def _negations(text: str) -> int:
    basics = current().basics
    return len(basics.NEGATION.findall(basics.plain(text)))
