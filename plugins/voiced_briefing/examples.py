"""Requests in people's own words, from which matching by meaning learns."""

BRIEFING = [
    "run me through my day",
    "what do I need to know this morning",
    "give me the rundown for today",
    "morning update please",
    "I'm up, fill me in on the day",
    "let's have the daily summary",
    "how is today shaping up",
    "please tell me the resume of my day",
    "get me up to speed for the day ahead",
    "I've got my coffee, go ahead with the briefing",
    "an overview of today, weather, reminders, the lot",
    "what's the morning report",
]
