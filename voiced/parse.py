"""Numbers, durations and days in English, as people say them. Each reads a whole text, or returns None."""

from voiced.english.dates import day
from voiced.english.quantities import read_duration as duration
from voiced.english.quantities import read_number as number

__all__ = ["day", "duration", "number"]
