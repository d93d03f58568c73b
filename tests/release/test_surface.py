from support.surface import PINS, broken, shown, surface


def test_nothing_that_a_releases_manual_showed_has_gone():
    assert not broken(PINS.read_text().splitlines(), surface()), "Keep these, or give the upgrade step in CHANGELOG.md."


def test_a_pin_breaks_when_its_name_or_a_trait_is_lost():
    pins = ["python f(a), at 1", "python f(b), optional", "python f(c)", "python f(d)"]
    assert broken(pins, ["python f(a), at 2", "python f(b)", "python f(c), optional"]) == [*pins[:2], pins[3]]


def test_only_what_a_page_shows_is_pinned():
    lines = [
        "python Pot.fill(litres), at 1",
        "python Pot.fill(warm), at 2",
        "python Pot.fill(slow)",
        "python Pot.drain",
    ]
    page = "A pot has `fill(litres)`, which also takes `warm`. It is slow to drain."
    assert [*shown(lines, [page])] == [lines[0], "python Pot.fill(warm)"]
