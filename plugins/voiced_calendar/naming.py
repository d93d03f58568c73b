"""Takes a request such as "when is the dentist?" when its event is not among the things that were offered.

The event may be new on its server, or its title may have been transcribed with another spelling. A bare
"where?" is taken only just after an event was talked about.
"""

import re

from voiced import Context, ToolCall, VoicedError, parse
from voiced_calendar import lookup, things
from voiced_calendar.calendars import View
from voiced_calendar.locale import locale

SECONDS = 1.5
"""Within a hook's time limit."""


def call_for(text: str, context: Context) -> ToolCall | None:
    if len(things.recent_keys(context)) == 1 and re.fullmatch(locale.words["where"], text.strip(" .?!"), re.IGNORECASE):
        return ToolCall("get_event_place", {})
    for tool, pattern in locale.words["by_title"].items():
        found = re.fullmatch(pattern, text[:200].strip(" .?!"), re.IGNORECASE)
        if found and ("to" not in found.groupdict() or parse.when(found["to"])):
            try:
                view = View.of(context.settings, SECONDS, copy_will_do=True)
                if lookup.matching(view, lookup.apart(view, found["name"], None)[0]):
                    return ToolCall(tool, found.groupdict())
            except VoicedError:
                return None
    return None
