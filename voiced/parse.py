"""Numbers, durations, days and times in English, as people say them. Each reads a whole text, or returns None."""

from voiced.english.dates import day
from voiced.english.quantities import read_duration as duration
from voiced.english.quantities import read_number as number
from voiced.english.times import When
from voiced.english.times import read as when

__all__ = ["When", "day", "duration", "number", "when"]
