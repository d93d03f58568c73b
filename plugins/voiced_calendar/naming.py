"""Takes requests that only an event's title shows to be for the calendar: "when is the dentist?"."""

import re

from voiced import ToolCall, VoicedError
from voiced_calendar import lookup, periods
from voiced_calendar.calendars import View
from voiced_calendar.settings import Settings

WAYS = {
    "get_next_event": r"(?:when|what (?:time|day))(?:['’]s| is| are| do i have| am i seeing| do i see) (?P<name>.+)",
    "cancel_event": r"(?:cancel|call off) (?P<name>.+)",
    "move_event": r"(?:move|reschedule|push|postpone) (?P<name>.+?) (?:(?:back )?(?:to|until)|back(?: by)?) (?P<to>.+)",
}
SECONDS = 1.5
"""Within a hook's time limit."""


def call_for(text: str, settings: Settings) -> ToolCall | None:
    for tool, pattern in WAYS.items():
        if found := re.fullmatch(rf"(?i)(?:(?:please|can you|could you) )?{pattern}", text[:200].strip(" .?!")):
            arguments = found.groupdict()
            arguments["name"], when = split(arguments["name"])
            try:
                if lookup.matching(View.of(settings, SECONDS, copy_will_do=True), arguments["name"]):
                    return ToolCall(tool, arguments | ({"when": when} if when else {}))
            except VoicedError:
                return None
    return None


def split(text: str) -> tuple[str, str]:
    """A name, and the time that may stand before or after it."""
    words = text.split()
    ways = [(words[:cut], words[cut:]) for cut in range(1, len(words))]
    for name, when in [*ways, *((after, before) for before, after in reversed(ways))]:
        if periods.slot(" ".join(when)):
            return " ".join(name), " ".join(when)
    return text, ""
