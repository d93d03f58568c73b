"""Where events are kept. Each kind of source is a set of named iCalendar documents."""

import os
import re
from pathlib import Path

from voiced import VoicedError
from voiced_calendar.settings import Settings
from voiced_calendar.sources.base import Source
from voiced_calendar.sources.files import Files
from voiced_calendar.sources.servers import Server


def source_at(place: str, settings: Settings) -> Source:
    """`${NAME}` in the place is a variable, such as one in `.env`."""

    def value(variable: re.Match[str]) -> str:
        if not (found := os.environ.get(variable[1]) or os.environ.get(variable[1].upper())):
            raise VoicedError(f"A calendar's address needs {variable[1]}. Set it in the .env beside the config.")
        return found

    place = re.sub(r"\$\{(\w+)\}", value, place).strip()
    if re.match(r"(?i)(https?|webcals?)://", place):
        return Server(place, settings.username, settings.password.get_secret_value())
    return Files(Path.home() / Path(place.removeprefix("file://")).expanduser())
