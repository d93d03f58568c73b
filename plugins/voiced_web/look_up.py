"""Answers from Wikipedia, in its own words. A question leaves the machine only once the user has allowed that."""

import re
from datetime import datetime, timedelta

from voiced import Context, ToolCall, VoicedError, parse, tool
from voiced_web import encyclopedia, finding, questions
from voiced_web.encyclopedia import Hit, Server
from voiced_web.finding import Found
from voiced_web.locale import say

FOLLOW_UP = timedelta(minutes=5)
LONGEST_QUESTION = 300


@tool(effect="reads", untrusted=True, risky=True)
async def look_up(context: Context, question: str | None = None, more: bool = False) -> str:
    """Find the answer to a question in Wikipedia, or what it says about a subject.

    Args:
        more: Read on from the last answer.
    """
    source = encyclopedia.configured(context.settings)
    if not (more or (question := question or await _last_request(context) or await context.ask(say("ask-look-up")))):
        raise VoicedError(say("nothing-to-look-up"))
    if isinstance(source, Server) and not source.is_local:
        await _get_leave(context, source.host)
    if more:
        if not (place := context.state.get("page")):
            raise VoicedError(say("nothing-to-look-up"))
        sentences = await source.sentences(hit := Hit(*place[:2]))
        return _read_out(context, Found(hit, sentences, place[2], place[2] + 2)) or say("no-more")
    context.state["page"] = None
    if not (found := await finding.answer(context, source, (question or "")[:LONGEST_QUESTION])):
        return say("not-in-encyclopedia", source=source.name)
    return say("looked-up", source=source.name, title=_plain(found.hit.title), text=_read_out(context, found))


def _restore(context: Context, kept: list[bool | None]) -> str:
    context.state["may look up"] = kept[0]
    return say("look-ups-restored")


@tool(
    effect="changes",
    proposal=lambda allow: say("look-ups-question", allow=allow),
    confirm=lambda allow: allow and say("look-ups-question", allow=True),
    undo=_restore,
)
def allow_look_ups(context: Context, allow: bool) -> str:
    """Allow or forbid sending questions to Wikipedia."""
    context.keep_for_undo([context.state.get("may look up")])
    context.state["may look up"] = allow
    return say("look-ups-set", allow=allow)


async def call_for(context: Context, text: str, general: bool) -> ToolCall | None:
    """For a question that the model cannot answer, and for one that goes on from the last look-up."""
    wants_more = questions.asks_for_more(text)
    about_it, asked = questions.with_subject(text, "") is not None, parse.keywords(text).keys()
    is_vague = wants_more or (about_it and len(asked) < 3)
    # The "it" of "how long does it take to boil an egg?" is not the last subject, whose page lacks those words.
    fits_the_page = about_it and len(asked - context.live.get("page's words", set())) <= 1
    goes_on = (is_vague or fits_the_page) and not parse.is_personal(text)
    turns = await context.assistant.past_turns(count=1) if goes_on else []
    last = next((turn for turn in turns if datetime.now() - turn.at < FOLLOW_UP), None)
    if last and "look_up" in last.tools and (place := context.state.get("page")):
        question = questions.with_subject(text, place[0].partition(" (")[0])
        return ToolCall("look_up", {"more": True} if wants_more else {"question": question})
    is_refused = context.state.get("may look up") is False and not encyclopedia.configured(context.settings).is_local
    return ToolCall("look_up", {"question": text}) if general and not (is_refused or is_vague) else None


async def _get_leave(context: Context, host: str) -> None:
    """After a no, it is asked again only if the user asks for a look-up."""
    if not context.state.get("may look up"):
        if (answer := await context.confirm(say("may-look-up", host=host))) is not None:
            context.state["may look up"] = answer
        if not answer:
            raise VoicedError(say("not-looked-up"))


async def _last_request(context: Context) -> str | None:
    """What "look it up" means, if no tool answered it."""
    turns = await context.assistant.past_turns(count=1)
    return next((turn.request for turn in turns if not turn.tools and datetime.now() - turn.at < FOLLOW_UP), None)


def _read_out(context: Context, found: Found) -> str:
    context.state["page"] = [*found.hit, found.end]
    context.live["page's words"] = set(parse.keywords(" ".join(sentence.text for sentence in found.sentences)))
    return " ".join(_plain(sentence.text) for sentence in found.sentences[found.start : found.end])


def _plain(text: str) -> str:
    """Without a pronunciation, or anything that would be taken for markup."""
    return " ".join(
        re.sub(r"(?<=\()[^();]*/[^();]*/[^();]*;? ?|\[[^]]*\]|[][<>`*_#]", "", text).replace("()", "").split()
    )
