"""Decides what a model with no tools may be asked. Given an order or a sum, such a model pretends."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from voiced.intents.by_meaning import LIKELY, SURE
from voiced.intents.examples import GENERAL, IDENTITY, KEEP, OTHER_KINDS, REMARK, UNABLE, of_other_kinds, of_tool
from voiced.intents.intent import Reading
from voiced.languages.en import phrases, requests
from voiced.languages.en.moods import mood
from voiced.tools.tool import ToolSpec

if TYPE_CHECKING:
    from voiced.intents.classifier import Guess

NEAR = 0.25
"""The score from which a tool is worth suggesting."""
TRUTHS = {"order": phrases.CANNOT_DO, "question": phrases.CANNOT_SEE, "remark": phrases.ONLY_A_REMARK}


def refusal(text: str, guess: "Guess | None", specs: Mapping[str, ToolSpec], name: str) -> Reading | None:
    """The truth in place of the model's answer, or None for a general question or small talk."""
    scores = guess.scores if guess else {}
    tools = {label: score for label, score in scores.items() if label not in OTHER_KINDS}
    if guess and guess.label == IDENTITY and scores[IDENTITY] >= SURE:
        return Reading(reply=phrases.WHO_I_AM.format(name=name and f"{name}, "), why="asks who the assistant is")
    if guess and guess.label == KEEP and scores[KEEP] >= LIKELY:
        return Reading(reply=phrases.KEPT, why="asks for something to stay as it is")
    if requests.CHANGE_IT.match(text):
        return Reading(reply=phrases.NOTHING_TO_CHANGE, why="changes something that is not known")
    if requests.is_order(text):
        truth, why = phrases.CANNOT_DO, "an order"
    elif requests.is_sum(text):
        truth, why = phrases.CANNOT_SOLVE, "a sum"
    elif requests.is_personal(text):
        truth, why = phrases.CANNOT_SEE, "a question about the user's things"
    elif requests.is_remark(text) or not guess:
        return None
    elif _needs_a_tool(text, scores, max([0, *tools.values()])):
        truth, why = TRUTHS[mood(text)], "like others that need a tool"
    else:
        return None
    near = next((label for label, score in tools.items() if score >= NEAR), None)
    advice = phrases.nearest_ability(of_tool(specs[near])[0].text) if near else phrases.HOW_TO_ADD
    return Reading(reply=f"{truth} {advice}", why=f"{why}, and the model has no tools", refused=text)


def _needs_a_tool(text: str, scores: Mapping[str, float], best_tool: float) -> bool:
    """What is no question must look like talk, and all the more if talk seldom opens so: it may be an order."""
    talk = scores[GENERAL] + scores[REMARK] + scores[IDENTITY]
    needed = 0 if requests.is_question(text) else LIKELY if requests.first_word(text) in _talk_openings() else SURE
    return talk < max(needed, scores[UNABLE] + best_tool)


@cache
def _talk_openings() -> set[str]:
    return {requests.first_word(example.text) for example in of_other_kinds() if example.label not in (UNABLE, KEEP)}
