import pytest

from voiced.languages.en.choices import picked

OPTIONS = ["Budget 2026.ods in Documents", "budget-2025.xlsx in old", "Plan 2 in Work"]


@pytest.mark.parametrize(
    ("answer", "place"),
    [
        ("The second one, please.", 1),
        ("The last.", 2),
        ("Number one", 0),
        ("The one in documents", 0),
        ("2025", 1),
        ("The budget", None),
        ("Not the first one", None),
        ("The fifth", None),
        ("", None),
    ],
)
def test_the_option_that_an_answer_names(answer, place):
    assert picked(answer, OPTIONS) == place
