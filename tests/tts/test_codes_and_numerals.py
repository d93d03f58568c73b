import pytest

from voiced.tts.script import Script


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Your PIN is 7305", "Your PIN is seven three zero five"),
        ("The code for the side gate is 1984.", "The code for the side gate is one nine eight four."),
        ("Order number: 4471-22", "Order number: four four seven one, two two"),
        ("482913 is your login code", "four eight two nine one three is your login code"),
        ("The code is 300 lines long", "The code is three hundred lines long"),
        ("Act IV, scene II", "Act four, scene two"),
        ("Henry Ⅷ and Louis XIV's court", "Henry the Eighth and Louis the Fourteenth's court"),
        ("Queen Elizabeth I of England", "Queen Elizabeth the First of England"),
        ("World War I began", "World War one began"),
        ("Final Fantasy VII", "Final Fantasy seven"),
        *(
            (same, same)
            for same in (
                "Tell Henry I will be late for the part I like",
                "Tell Mary I'm here",
                "Malcolm X met John L. Lewis and Mary V. Smith",
                "Give IV fluids",
                "Shirt XXL",
            )
        ),
    ],
)
def test_read_as_a_person_would(written, said):
    assert " ".join(phrase.text for phrase in Script.of(written)) == said
