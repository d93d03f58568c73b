opening = Here is your briefing.
