"""Numbers, durations, days and times in English, as people say them. Each reads a whole text, or returns None."""

from voiced.language.things import named
from voiced.language.when import When
from voiced.language.when import read as when
from voiced.languages.en.dates import day
from voiced.languages.en.quantities import read_duration as duration
from voiced.languages.en.quantities import read_number as number

__all__ = ["When", "day", "duration", "named", "number", "when"]
