"""Decides what a model with no tools may be asked. Given an order or a sum, such a model pretends."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from voiced.intents.examples import GENERAL, IDENTITY, KEEP, OTHER_KINDS, REMARK, UNABLE, of_other_kinds, plainest
from voiced.intents.intent import Reading
from voiced.language import Language, current, say
from voiced.tools.tool import ToolSpec

if TYPE_CHECKING:
    from voiced.intents.classifier import Guess

NEAR, ALIKE, MUCH_ALIKE = 0.25, 0.4, 0.6
"""Scores of the classifier. A tool that is near is worth suggesting."""
TRUTHS = {"order": "cannot-do", "question": "cannot-see", "remark": "only-a-remark"}


def refusal(text: str, guess: "Guess | None", specs: Mapping[str, ToolSpec], name: str) -> Reading | None:
    """The truth in place of the model's answer, or None for a general question or small talk."""
    requests, scores = current().requests, guess.scores if guess else {}
    tools = {label: score for label, score in scores.items() if label not in OTHER_KINDS}
    if guess and guess.label == IDENTITY and scores[IDENTITY] >= MUCH_ALIKE:
        return Reading(reply=say("who-i-am", name=name), why="asks who the assistant is")
    if guess and guess.label == KEEP and scores[KEEP] >= ALIKE:
        return Reading(reply=say("kept"), why="asks for something to stay as it is")
    if requests.CHANGE_IT.match(text):
        return Reading(reply=say("nothing-to-change"), why="changes something that is not known")
    if requests.is_order(text):
        truth, why = "cannot-do", "an order"
    elif requests.is_sum(text):
        truth, why = "cannot-solve", "a sum"
    elif requests.needs_own_data(text):
        truth, why = "cannot-see", "a question about the user's things"
    elif requests.is_remark(text) or not guess:
        return None
    elif _needs_a_tool(text, scores, max([0, *tools.values()])):
        truth, why = TRUTHS[current().moods.mood(text)], "like others that need a tool"
    else:
        return None
    advice = "" if truth == "only-a-remark" else _advice(text, tools, scores.get(UNABLE, 0), specs)
    return Reading(reply=f"{say(truth)} {advice}".strip(), why=f"{why}, and the model has no tools", refused=text)


def _advice(text: str, tools: Mapping[str, float], unable: float, specs: Mapping[str, ToolSpec]) -> str:
    """A plugin is suggested only for a request that is much like those that no skill covers, and like no tool's."""
    near = next((label for label, score in tools.items() if score >= NEAR), None)
    if near and (specs[near].effect != "destroys" or current().requests.is_order(text)):
        return say("nearest-ability", example=plainest(specs[near]).rstrip(".?"))
    return say("plugin-could" if unable - max([0, *tools.values()]) >= MUCH_ALIKE else "try-other-words")


def _needs_a_tool(text: str, scores: Mapping[str, float], best_tool: float) -> bool:
    """What is no question must look like talk, and all the more if talk seldom opens so: it may be an order."""
    requests, talk = current().requests, scores[GENERAL] + scores[REMARK] + scores[IDENTITY]
    usual = requests.first_word(text) in _talk_openings(current())
    return talk < max(0 if requests.is_question(text) else ALIKE if usual else MUCH_ALIKE, scores[UNABLE] + best_tool)


@cache
def _talk_openings(language: Language) -> set[str]:
    return {language.requests.first_word(one.text) for one in of_other_kinds() if one.label not in (UNABLE, KEEP)}
