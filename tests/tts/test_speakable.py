import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voiced.language import load, say, speaking
from voiced.llm.thoughts import ThoughtFilter, without_thoughts
from voiced.tts.script import Script

CODE_NOTICE, LIST_NOTICE = say("code-on-screen"), say("list-on-screen")


def spoken(text):
    return [phrase.text for phrase in Script.of(text)]


def streamed(chunks, hurry=False):
    script, phrases = Script(), []
    for chunk in [*chunks, None]:
        script.text += chunk or ""
        script.finished = chunk is None
        while line := script.take(hurry):
            phrases.append(line.phrase)
    return phrases


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Mr Oak paid $40 in 1985", "Mister Oak paid forty dollars in nineteen eighty-five"),
        ("It is $3.50, or £1.", "It is three dollars and fifty cents, or one pound."),
        ("They raised $2.5M.", "They raised two point five million dollars."),
        ("It is -5°C at 10:05 pm.", "It is minus five degrees Celsius at ten oh five PM."),
        ("Come at 9:00 on Dec. 3.", "Come at nine o'clock on December third."),
        ("Due 2031-04-02", "Due April second, twenty thirty-one"),
        (
            "Bake for 5-10 min, e.g. at 200 °C.",
            "Bake for five to ten minutes, for example at two hundred degrees Celsius.",
        ),
        *(
            (f"Due {day}.", "Due December thirty-first, twenty twenty-six.")
            for day in ("12/31/2026", "31/12/2026", "12/31/26", "2026/12/31", "12-31-2026", "31.12.2026")
        ),
        ("By 3/4/1999 or 3.4.1999", "By March fourth, nineteen ninety-nine or April third, nineteen ninety-nine"),
        ("Due 12/31, or on Friday 1/15", "Due December thirty-first, or on Friday January fifteenth"),
        ("Due on 3/4.", "Due on March fourth."),
        ("2031-04-02T10:30:15-05:00", "April second, twenty thirty-one at ten thirty UTC minus five"),
        ("Expires 08/2029", "Expires August twenty twenty-nine"),
        ("On 31 Dec 2026", "On the thirty-first of December twenty twenty-six"),
        ("1/2/2030-1/5/2030", "January second, twenty thirty to January fifth, twenty thirty"),
        ("At 2031-04-02T10:30:00Z", "At April second, twenty thirty-one at ten thirty UTC"),
        ("Spread it on 3/4 of the cake", "Spread it on three quarters of the cake"),
        ("Get 1.2.30", "Get one dot two dot thirty"),
        ("Add 1 1/2 cups", "Add one and a half cups"),
        ("Add 1 1/2 tsp", "Add one and a half teaspoons"),
        ("Up 12% since the 1990s", "Up twelve percent since the nineteen nineties"),
        ("The 21st of 1,200", "The twenty-first of one thousand two hundred"),
        ("Call 555-0142", "Call five five five, zero one four two"),
        ("Get v1.2.3 now", "Get v one dot two dot three now"),
        ("St. Anne lives on Elm St.", "Saint Anne lives on Elm Street."),
        ("See https://www.example.com/a?b=1.", "See example dot com."),
        ("Write to ann@example.org", "Write to ann at example dot org"),
        ("2 * 3 = 6", "two times three equals six"),
        ("Run `make all` and ~~go~~ _wait_ 👍", "Run make all and go wait"),
    ],
)
def test_read_as_a_person_would(written, said):
    assert spoken(written) == [said]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_markdown_is_spoken_as_its_words(newline):
    text = "## Plan\n- **Tea** ☕ [menu](https://example.com/a)\n```py\nx = 1. Y\n```\n---\n| a | b |\n|--|--|\nDone."
    assert spoken(text.replace("\n", newline)) == ["Plan", "Tea menu", CODE_NOTICE, "a, b", "Done."]


def test_sentences_survive_a_character_at_a_time():
    phrases = streamed("Dr. Elm ran 3.5 km. Nice.")
    assert [phrase.text for phrase in phrases] == ["Doctor Elm ran three point five kilometers.", "Nice."]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Rest (ten minutes. No more) and go.", "Now."],
        ["Rest (sit (or lie. Down). Really!) and go.", "Now."],
        ["Rest [ten minutes. No more] and go.", "Now."],
        ["(That is all.)", "Go."],
        ["Sad :( but true.", "Go."],
        ["Take a) this.", "Go (now. Or never"],
    ],
)
def test_a_sentence_does_not_end_inside_brackets(sentences):
    assert [phrase.text for phrase in streamed(" ".join(sentences))] == sentences


def test_a_long_list_is_left_on_screen_and_the_voice_says_so():
    items = [f"{number}. Thing\n" for number in range(1, 20)]
    assert [phrase.text for phrase in streamed([*items, "Enjoy."])] == [*["Thing"] * 6, LIST_NOTICE, "Enjoy."]


def test_the_first_words_go_ahead_with_their_context():
    first, *_, last = streamed(["The", " old", " road", " is shut."], hurry=True)
    assert (first.text, first.after) == ("The old", "road")
    assert last.before.startswith("The old")
    assert last.text.endswith("shut.")


def test_other_languages_keep_their_numbers_for_the_voice():
    with speaking(load("it")):
        assert [phrase.text for phrase in Script.of("Ci sono **21** gradi.")] == ["Ci sono 21 gradi."]


def test_endless_text_and_numbers_are_still_spoken():
    assert max(map(len, spoken("word " * 1000))) <= 400
    assert spoken("7" * 300) == [" ".join(["seven"] * 300)]


PIECES = (
    "Dr.|Elm|paid|$4.50|km.|3.5|St.|Nice.|**bold**|[a link](http://x.org/a)|`code`|\n|\n- item|e.g.|1985|ok?|and,|😀"
    "|(|)|due|12/31|31|May|1/2/2030"
)


def cut(text, points):
    edges = sorted({0, len(text), *(point % (len(text) + 1) for point in points)})
    return [text[start:end] for start, end in itertools.pairwise(edges)]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from([*PIECES.split("|"), "\n```\nx\n```\n"]), max_size=14), st.lists(st.integers(0, 99)))
def test_the_words_do_not_depend_on_the_chunks(pieces, points):
    text = " ".join(pieces)
    whole = [phrase.text for phrase in streamed([text])]
    assert [phrase.text for phrase in streamed(cut(text, points))] == whole
    assert " ".join(phrase.text for phrase in streamed(cut(text, points), hurry=True)) == " ".join(whole)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 99)))
def test_thoughts_are_dropped_wherever_the_chunks_break(points):
    thoughts = ThoughtFilter()
    chunks = cut("<think>hmm, 1 < 2</think>Four. 3 <", points)
    assert "".join(map(thoughts.feed, chunks)) + thoughts.finish() == "Four. 3 <"


def test_a_thought_that_never_ends_is_never_said():
    assert without_thoughts("Yes.<THINK>or is it") == "Yes."
