"""From the words that were heard to the text in the window."""

from types import SimpleNamespace

import pytest
from support.desk import configured

from voiced.dictation.cutter import Lull
from voiced.dictation.stitcher import Heard
from voiced.dictation.writer import Edit, Writer


async def written(*pieces, model=None, vocabulary=(), erases=True, **settings):
    async def unchanged(_, text):
        return text

    async def speech():
        for piece in pieces:
            yield Heard(piece) if isinstance(piece, str) else piece

    config, window = configured(dictation=settings, listen={"vocabulary": vocabulary}), ""
    writer = Writer(config, SimpleNamespace(transform=unchanged), model)
    async for edit in writer.edits(speech()):
        if edit.erase and not erases:
            edit = await writer.without_erasing() or Edit(0, "")
        assert edit.erase <= len(window) * erases
        window = window[: len(window) - edit.erase] + edit.text
    assert window.rstrip(" ") == writer.text
    return writer.text


@pytest.mark.parametrize(
    ("pieces", "text"),
    [
        (
            ["I was thinking that we could.", Heard("maybe meet on Friday.", "")],
            "I was thinking that we could maybe meet on Friday.",
        ),
        (["I went to the.", Lull(), "Shop with Anna."], "I went to the Shop with Anna."),
        (["It is late.", Lull(), Heard("but I will come.", ",")], "It is late, but I will come."),
        (["It is late.", "We should go."], "It is late. We should go."),
        (["Um, I think, uh, we should, we should wait."], "I think we should wait."),
        (
            ["Well, um, that is very very wh- what I had had in mind."],
            "Well, that is very very what I had had in mind.",
        ),
        (["Dear Sam comma new line thanks for coming period"], "Dear Sam,\nThanks for coming."),
        (["Is it done? Question mark.", "New paragraph.", "Yes."], "Is it done?\n\nYes."),
        (["He said open quote no close quote and left."], "He said “no” and left."),
        (["We meet at five.", "Bring the dog.", "Scratch that.", "Come alone."], "We meet at five. Come alone."),
        (["We meet at five. Bring the dog. Scratch that."], "We meet at five."),
        (["We meet at five. Bring Dr. Okafor. Scratch that."], "We meet at five."),
        (["Scratch that."], ""),
        (
            ["The trial period ended, so add a comma and a new line."],
            "The trial period ended, so add a comma and a new line.",
        ),
        (["It broke in the trial period."], "It broke in the trial period."),
        (["Use this new line for two new line items."], "Use this new line for two new line items."),
        (["Send it to... Tom."], "Send it to Tom."),
        (["Do not scratch that table."], "Do not scratch that table."),
        (["Two\nlines."], "Two lines."),
        (["It rose by", Heard(".5 percent.", ""), "...and fell."], "It rose by .5 percent. And fell."),
        (["Ring 202.", Heard("555.", "."), Lull(), "0144."], "Ring 202 555 0144."),
        (["It is two zero two. Five five five.", "Zero one four."], "It is two zero two five five five zero one four."),
        (
            ["That was in 2019. 2020 was worse.", "I have 3.", "400 are left."],
            "That was in 2019. 2020 was worse. I have 3. 400 are left.",
        ),
        (["Maria at example dot com."], "maria@example.com."),
        (["Write to Jo dot Smith at mail.example.co.uk today."], "Write to jo.smith@mail.example.co.uk today."),
        (
            ["Have a look at example dot org, or find it at example.com."],
            "Have a look at example.org, or find it at example.com.",
        ),
        (["He was at the dot com party."], "He was at the dot com party."),
    ],
)
async def test_what_is_typed(pieces, text):
    assert await written(*pieces) == text


@pytest.mark.parametrize("polish", [False, True])
@pytest.mark.parametrize(
    ("pieces", "text"),
    [
        (["It is late.", Lull(), Heard("but I will come.", ",")], "It is late. But I will come."),
        (["Bring the dog.", Lull(), "Scratch that. Bring the cat."], "Bring the dog. Bring the cat."),
        (["Bring the dog.", Lull(), "Scratch that.", Lull(), "Come alone."], "Bring the dog. Come alone."),
        (["Is it done.", Lull(), "Question mark. Yes. No. Scratch that."], "Is it done. Yes."),
        (["Dear Sam.", Lull(), "New line. Thanks."], "Dear Sam. \nThanks."),
    ],
)
async def test_where_nothing_can_be_erased_what_was_typed_stands(pieces, text, polish):
    async def model(instruction, said):
        return said

    assert await written(*pieces, erases=False, model=model, polish=polish) == text


async def test_commands_and_tidying_can_be_turned_off():
    said = "Um, comma, new line, scratch that."
    assert await written(said, commands=False, tidy=False) == said


async def test_the_users_terms():
    text = await written(
        "Kube CTL restarts Engine X, then we go.", vocabulary=["kubectl", "Go"], replacements={"engine x": "nginx"}
    )
    assert text == "kubectl restarts nginx, then we go."
    terms = {"dot net": ".NET", "golang": "go"}
    assert await written("Dot net is out.", "going on.", replacements=terms) == ".NET is out. Going on."
    assert await written("We chat about what to do.", vocabulary=["WeChat", "TODO"]) == "We chat about what to do."


@pytest.mark.parametrize(
    ("reply", "text"),
    [
        ("He and I went home.", "He and I went home."),
        ("Sure! Here is a poem about going home.", "Him and me went home."),
        ("He and I\nwent home.", "Him and me went home."),
    ],
)
async def test_polishing_is_dropped_if_the_model_strays(reply, text):
    async def model(instruction, said):
        return reply

    assert await written("Him and me went home.", model=model, polish=True) == text
