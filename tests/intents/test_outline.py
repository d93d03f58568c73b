"""The quick test before hassil turns away nothing that hassil would match."""

import hassil
import pytest
from hassil.sample import sample_expression

from voiced.intents.outline import Outline


@pytest.mark.parametrize(
    "template", ["turn [the] light[s] (on|off)", "(now;please;stop)", "Öffne [die] Straße", "what's 2 + 2[?]"]
)
def test_all_that_a_template_says_fits_its_outline(template):
    expression = hassil.parse_sentence(template).expression
    assert all(Outline(expression, []).fits(text.split()) for text in sample_expression(expression))
    assert not Outline(expression, []).fits(["something", "else"])


def test_a_slot_has_room_only_between_the_templates_own_words():
    outline = Outline(hassil.parse_sentence("move {item} to {place} [now]").expression, ["item", "place"])
    words = "move tea to go to work now".split()
    spans = [(start, end) for start in range(len(words)) for end in range(start + 1, len(words) + 1)]
    assert [span for span in spans if outline.has_room("item", words, *span)] == [(1, 2), (1, 4)]
    assert [span for span in spans if outline.has_room("place", words, *span)] == [(3, 6), (3, 7), (5, 6), (5, 7)]
