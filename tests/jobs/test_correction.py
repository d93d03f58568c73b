"""Repairs, guardrails and the judge."""

import json

import pytest
from pydantic import BaseModel
from support.routines import everything_in, noting, offered_in, offering, rehearsal
from support.servers import ChatServer

from voiced import Agent, Config, Routine, ToolCall, VoicedError, call, check, do, run, say
from voiced.jobs.routines import expressions
from voiced.testing import ScriptedModel

FINE, WRONG = {"true": False}, {"reason": "It swears.", "true": True}


class Address(BaseModel):
    url: str = "example.org/olde"


def fetch(url: str):
    if url.endswith("olde"):
        raise VoicedError("404. It has moved to example.org/new.")
    return "The article."


def test_a_failed_step_is_repaired_towards_the_goals():
    repair = {"action": "retry", "changes": {"url": "example.org/new"}}
    steps = [call(fetch, url="{url}").into("text"), say("{url}: {text}")]
    talk, model = rehearsal(steps, repair, input=Address, goals=["Get the article."])
    assert talk.say("Run job.").text == "example.org/new: The article."
    assert all(words in everything_in(model.requests[0]) for words in ("Get the article.", "It has moved"))


def test_a_repair_can_do_the_steps_work_with_another_tool():
    steps = [call(fetch, url="olde").into("text"), say("Got: {text}")]
    talk, _ = rehearsal(steps, ToolCall("archive"), {"action": "done"}, tools=[noting("archive", [])])
    assert talk.say("Run job.").text == "Got: archive worked"


@pytest.mark.parametrize(
    "replies",
    [
        [{"action": "done", "result": "An article that I made up."}],
        [{"action": "give_up"}],
        [{"action": "retry"}] * 2,
    ],
)
def test_a_repair_that_does_not_work_ends_the_routine_with_the_steps_own_reason(replies):
    done = []
    talk, model = rehearsal([call(fetch, url="olde"), call(noting("later", done))], *replies)
    assert talk.say("Run job.").text == "404. It has moved to example.org/new."
    assert (done, len(model.requests)) == ([], len(replies))


@pytest.mark.parametrize(
    ("replies", "cause"), [([VoicedError("The model is down.")], "is down"), (["Hm."] * 3, "the right form")]
)
def test_a_model_that_fails_at_a_repair_is_reported_after_the_steps_own_reason(replies, cause):
    talk, _ = rehearsal([call(fetch, url="olde")], *replies)
    own, _, repairs = talk.say("Run job.").text.partition(" It could not be repaired. ")
    assert own.endswith("404. It has moved to example.org/new.")
    assert cause in repairs


def test_a_repair_is_not_offered_a_finished_steps_tool():
    done = []
    pay = noting("pay", done)
    repair = [ToolCall("pay", {"text": "once more"})], {"action": "give_up"}
    talk, model = rehearsal([call(pay, text="rent"), call(fetch, url="olde")], *repair, tools=[pay])
    talk.say("Run job.")
    assert (done, offered_in(model.requests[0])) == (["pay rent"], {"fetch"})


def test_nor_is_it_when_the_step_that_failed_has_the_same_tool():
    def pay(text: str):
        if text == "gas":
            raise VoicedError("Declined.")

    talk, model = rehearsal([call(pay, text="rent"), call(pay, text="gas")], {"action": "give_up"})
    assert talk.say("Run job.").text.endswith("Declined.")
    assert not model.requests[0].tools


def test_a_step_that_is_tried_again_does_not_repeat_the_calls_that_worked():
    done = []
    ann, bob = ToolCall("mail", {"text": "Ann"}), ToolCall("mail", {"text": "Bob"})
    replies = ann, "FAILED: I lost my place.", ann, {"action": "retry"}, [ann, bob], "Both have it."
    talk, _ = rehearsal([do("Tell Ann and Bob.").using(noting("mail", done))], *replies)
    assert talk.say("Run job.").text == "Both have it."
    assert done == ["mail Ann", "mail Bob"]


def test_a_repair_cannot_slip_a_change_past_the_guardrails_or_claim_work_that_it_only_read():
    def send(text: str):
        raise VoicedError(f"Cannot send {text}.")

    steps = [run(lambda: "Hello").into("draft"), call(send, text="{draft}")]
    rails, tools = (
        [check("It is rude", lambda draft: "Oi" in draft).after("draft")],
        [noting("get_news", [], effect="reads")],
    )
    replies = {"action": "retry", "changes": {"draft": "Oi"}}, ToolCall("get_news"), {"action": "done"}
    talk, _ = rehearsal(steps, *replies, guardrails=rails, tools=tools)
    assert talk.say("Run job.").text.endswith("A guardrail objects to the repair: It is rude.")
    assert talk.say("Run job.").text.endswith("Cannot send Hello.")


def test_a_guardrail_sees_a_step_that_gave_nothing():
    rails = [check("The receipt is missing").after("receipt")]
    talk, _ = rehearsal([run(lambda: None).into("receipt")], {"expression": "receipt == null"}, guardrails=rails)
    assert talk.say("Run job.").text.endswith("The receipt is missing.")


def test_code_that_fails_leaves_the_state_as_it_was():
    def spoil(state: Address):
        state.url = "spoilt"
        raise VoicedError("No.")

    def mistype(state: Address):
        state.url = 7

    talk, _ = rehearsal([run(spoil).optional(), run(mistype).optional(), say("{url}")], input=Address)
    assert talk.say("Run job.").text == "example.org/olde"


def test_a_guardrail_in_plain_language_corrects_the_step():
    rail = check("The note is rude").then("Make it polite.")
    replies = "Get lost.", WRONG, "Good day.", FINE
    talk, model = rehearsal([do("Write.").into("note"), say("{note}")], *replies, guardrails=[rail])
    assert talk.say("Run job.").text == "Good day."
    assert all(words in everything_in(model.requests[2]) for words in ("Make it polite.", "Get lost.", "It swears"))


def test_a_guardrail_in_code_returns_its_own_correction():
    def negative(total):
        return total < 0 and run(lambda total: -total).into("total")

    talk, model = rehearsal([run(lambda: -5).into("total")], guardrails=[check("It is negative", negative)])
    assert (talk.say("Run job.").text, model.requests) == ("5", [])


def test_words_correct_what_code_put_in_the_state():
    def guess(state: Address):
        state.url = "EXAMPLE.ORG"

    rail = check("It shouts", lambda url: url.isupper()).then("Use lower case.")
    talk, _ = rehearsal([run(guess), say("{url}")], {"changes": {"url": "a.org"}}, state=Address, guardrails=[rail])
    assert talk.say("Run job.").text == "a.org"


def test_a_correction_is_held_against_every_guardrail():
    rails = [
        check("Empty talk", lambda note: note == "Um."),
        check("Too long", lambda note: len(note) > 5).then("Cut."),
    ]
    talk, _ = rehearsal([do("Write.").into("note")], "Far too long.", "Um.", guardrails=rails)
    assert talk.say("Run job.").text.endswith("A guardrail objects: Empty talk.")


def test_a_guardrail_that_still_fails_gives_up_and_later_steps_do_not_run():
    done = []
    steps, rail = [do("Write.").into("note"), call(noting("send", done))], check("It is rude").then("Be polite.")
    talk, model = rehearsal(steps, *["Get lost.", WRONG] * 3, guardrails=[rail])
    assert talk.say("Run job.").text.endswith("step 1, write. A guardrail still objects: It is rude. It swears.")
    assert (done, len(model.requests)) == ([], 6)


@pytest.mark.parametrize("verdicts", [[VoicedError("The judge is down.")], ["Perhaps."] * 3, [{"true": "maybe"}] * 3])
def test_a_judge_that_errs_ends_the_routine(verdicts):
    done = []
    talk, _ = rehearsal([do("Write."), call(noting("send", done))], "Hi.", *verdicts, guardrails=[check("It is rude")])
    assert 'The judge could not decide "It is rude"' in talk.say("Run job.").text
    assert not done


async def test_the_judge_can_be_another_model(chat):
    async with ChatServer().running() as judge:
        chat.reply, judge.reply = "Hello.", json.dumps(FINE)
        llm = {"model": "openai/writer", "api_base": chat.url, "api_key": "for-the-writer"}
        config = Config(llm=llm, routines={"judge_model": "openai/judge", "judge_api_base": judge.url})
        mine = offering(Routine("job", [do("Write.")], guardrails=[check("It is rude")]))
        async with Agent(plugins=[mine], config=config) as agent:
            assert (await agent.act("Run job.")).text == "Hello."
    assert [request["model"] for request in chat.requests + judge.requests] == ["writer", "judge"]
    assert judge.requests[0]["response_format"]["json_schema"]["schema"]["required"] == ["true"]
    assert "Bearer for-the-writer" not in judge.keys


TOO_LONG = "The script is longer than 12 minutes at 110 words a minute"


async def test_a_translated_guardrail_calls_no_model_on_its_second_run_even_after_a_restart(tmp_path):
    rail = check(TOO_LONG).then(run(lambda: "Short.").into("script"))
    mine = offering(Routine("job", [run(lambda: "word " * 1321).into("script")], guardrails=[rail]))
    first, second = ScriptedModel('{"expression": "words(script) / 110 > 12"}'), ScriptedModel()
    for model in (first, second):
        async with Agent(model, plugins=[mine], database=tmp_path / "voiced.db") as agent:
            assert (await agent.act("Run job.")).text == "Short."
    assert (len(first.requests), second.requests) == (1, [])
    assert "word word" not in everything_in(first.requests[0])


@pytest.mark.parametrize(
    "expression",
    [
        None,
        "__import__('os').system('true') > 12 * 110",
        "words(script) > 1200",
        "words(scrpit) / 110 > 12",
        "words(script) / 110 > (12",
        "words(script) / 110 - 12",
        "explode(script) / 110 > 12",
        "12 > 110",
    ],
)
def test_a_translation_that_is_not_sound_leaves_it_to_the_judge_and_is_not_asked_for_again(expression):
    steps = [run(lambda: "Short.").into("script")]
    talk, model = rehearsal(steps, {"expression": expression}, FINE, FINE, guardrails=[check(TOO_LONG)])
    assert [talk.say("Run job.").text for _ in range(2)] == ["Short."] * 2
    assert len(model.requests) == 3


def test_an_expression_waits_for_the_step_that_fills_its_field():
    class Draft(BaseModel):
        script: str = ""

    steps = [run(lambda: "An article."), run(lambda: "One two three.").into("script")]
    rails = [check("The script has fewer than three words")]
    talk, _ = rehearsal(steps, {"expression": "words(script) < 3"}, state=Draft, guardrails=rails)
    assert talk.say("Run job.").text == "One two three."


@pytest.mark.parametrize(
    ("expression", "holds"),
    [
        ("size(lines) / 4 > 0.5", True),
        ("words(lines) > limit * 1.5", True),
        ("lines.size() == 3 && lines[0].text.startsWith('a 1')", True),
        ("lines.exists(line, words(line.text) > limit)", False),
        ("lines[7].text == ''", None),
    ],
)
def test_expressions_mix_whole_numbers_and_fractions(expression, holds):
    state = {"lines": [{"text": "a 1"}, {"text": "b"}, {"text": "c"}], "limit": 2}
    assert expressions.evaluate(expression, state) is holds
