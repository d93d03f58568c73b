"""Takes a request such as "when is the dentist?" when its event is not among the things that were offered.

The event may be new on its server, or its title may have been transcribed with another spelling.
"""

import re

from voiced import ToolCall, VoicedError, parse
from voiced_calendar import lookup
from voiced_calendar.calendars import View
from voiced_calendar.locale import locale
from voiced_calendar.settings import Settings

SECONDS = 1.5
"""Within a hook's time limit."""


def call_for(text: str, settings: Settings) -> ToolCall | None:
    for tool, pattern in locale.words["by_title"].items():
        found = re.fullmatch(pattern, text[:200].strip(" .?!"), re.IGNORECASE)
        if found and ("to" not in found.groupdict() or parse.when(found["to"])):
            try:
                view = View.of(settings, SECONDS, copy_will_do=True)
                if lookup.matching(view, lookup.apart(view, found["name"], None)[0]):
                    return ToolCall(tool, found.groupdict())
            except VoicedError:
                return None
    return None
