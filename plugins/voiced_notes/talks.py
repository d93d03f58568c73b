"""What was said in earlier conversations."""

from datetime import date, datetime, time, timedelta

from voiced import Context, parse, tool
from voiced_notes.locale import say
from voiced_notes.memory import stems_of

MOST_SAID, MOST_SEARCHED = 5, 2000


@tool(effect="reads", ephemeral=True)
async def recall_conversation(context: Context, when: parse.When | None = None, subject: str | None = None) -> str:
    """Say what the user asked you earlier, on a day or about a subject."""
    first, last = _days(when)
    turns = await context.assistant.past_turns(datetime.combine(last + timedelta(1), time()), MOST_SEARCHED)
    found = [
        turn
        for turn in turns
        if turn.at.date() >= first
        and "recall_conversation" not in turn.tools
        and (not when or parse.When(part=when.part).covers(turn.at))
        and set(stems_of(subject or "")) <= set(stems_of(turn.request))
    ]
    if not found:
        return say("no-past-requests")
    if subject:
        return say("past-request", request=found[-1].request, reply=found[-1].reply, day=found[-1].at.date())
    requests = [say("quoted", text=one) for one in dict.fromkeys(turn.request for turn in found)]
    return say("past-requests", requests=requests[-MOST_SAID:], more=len(requests[:-MOST_SAID]))


def _days(when: parse.When | None) -> tuple[date, date]:
    """The words are read as for the future, and here they mean the past."""
    today = date.today()
    if not when:
        return date.min, today
    if when.day and when.day > today:
        when = parse.when(when.said, today - timedelta(7 if when.day_as == "weekday" else 365)) or when
    return when.day or today, when.last_day or when.day or today
