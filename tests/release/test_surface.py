from pathlib import Path

from support.surface import surface


def test_nothing_public_goes_and_nothing_becomes_public_by_accident():
    pinned, present = set(Path(__file__).with_name("surface.txt").read_text().splitlines()), surface()
    assert not pinned - present, "Users depend on these. Bring them back."
    assert not present - pinned, "Make these private, or add them to surface.txt for good."
