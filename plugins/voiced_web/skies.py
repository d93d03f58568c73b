"""What the WMO's weather codes mean."""

SKIES = (0, 1, 2, 3, 45, 51, 56, 61, 63, 65, 66, 71, 73, 75, 77, 80, 82, 85, 95, 96)
"""The codes that have words. Any other reads as the one below it."""
SNOW, FIRST_WET = (71, 73, 75, 77, 85), 51


def sky(code: int) -> int:
    return max(known for known in SKIES if known <= code)


def brings(code: int) -> str | None:
    return "snow" if sky(code) in SNOW else "rain" if code >= FIRST_WET else None
