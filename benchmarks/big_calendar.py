"""Times the calendar's answers with ten years of events: 20,000, of which one in twenty repeats."""

import random
import resource
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

import voiced_calendar
from voiced.testing import Conversation

EVENTS = 20_000
RULES = ["FREQ=WEEKLY;COUNT=12", "FREQ=WEEKLY;UNTIL={end}Z", "FREQ=DAILY;COUNT=5", "FREQ=YEARLY"] * 6 + ["FREQ=WEEKLY"]
REQUESTS = [
    "What's on today?",
    "When is my next meeting?",
    "Am I free Friday at 3?",
    "When is review 19999?",
    "What's on next week?",
    f"What's on March 5th {datetime.now().year - 5}?",
    f"What's on March 5th {datetime.now().year + 3}?",
]


def event(number: int, chance: random.Random) -> str:
    start = datetime.now().replace(minute=0, second=0) + timedelta(hours=(number - 0.95 * EVENTS) * 4.4)
    first, last, end = (f"{start + timedelta(hours=hours):%Y%m%dT%H%M%S}" for hours in (0, 1, 4000))
    lines = [f"UID:{number}", f"SUMMARY:Review {number}", f"DESCRIPTION:{'Some notes. ' * 5}"]
    lines += [f"DTSTART;TZID=Europe/Berlin:{first}", f"DTEND;TZID=Europe/Berlin:{last}"]
    lines += [f"RRULE:{chance.choice(RULES).format(end=end)}"] * (number % 20 == 0)
    return "\r\n".join(["BEGIN:VEVENT", *lines, "END:VEVENT", ""])


with tempfile.TemporaryDirectory() as folder:
    chance, file = random.Random(0), Path(folder, "big.ics")
    file.write_text(f"BEGIN:VCALENDAR\r\n{''.join(event(number, chance) for number in range(EVENTS))}END:VCALENDAR\r\n")
    with Conversation(voiced_calendar, settings={"sources": [str(file)]}) as conversation:
        conversation.say("What is on my calendar?")  # It loads the file.
        for request in REQUESTS * 2:
            began = time.perf_counter()
            reply = conversation.say(request).text
            print(f"{1000 * (time.perf_counter() - began):6.0f} ms  {request:30} {reply[:70]}")
    began = time.perf_counter()
    voiced_calendar.index.Index({"": file.read_bytes()})
    print(f"loading {file.stat().st_size / 2**20:.1f} MB: {time.perf_counter() - began:.1f} s")
    print(f"the whole process, at its peak: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
