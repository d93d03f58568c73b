"""The happy path, and how a routine is started."""

import pytest
from pydantic import BaseModel, Field
from support.routines import everything_in, noting, offered_in, offering, rehearsal

from voiced import Context, Duration, Routine, ToolCall, VoicedError, call, check, do, events, run, say, tool
from voiced.testing import Conversation


class Trip(BaseModel):
    town: str = Field(description="Where to?")
    stay: Duration = 3600


class Plan(BaseModel):
    sights: list[str] = Field(min_length=1)


class Journey(Trip):
    plan: Plan | None = None
    count: int = 0


def count(state: Journey):
    state.count = len(state.plan.sights)


def test_steps_share_a_typed_state_and_the_goals_steer_the_model():
    steps = [do("List sights in {town}.").returning(Plan), run(count), say("{count} for {stay} s: {plan.sights}.")]
    talk, model = rehearsal(
        steps,
        {"sights": ["fort", "port"]},
        input=Trip,
        state=Journey,
        sentences=["plan {stay} in {town}"],
        goals=["Nothing costs money."],
    )
    response = talk.say("Please plan two hours in Oslo.")
    assert (response.text, response.route) == ("2 for 7200 s: fort, port.", "routine")
    [request] = model.requests
    assert "Nothing costs money." in request.messages[0]["content"]
    assert request.messages[1]["content"].startswith("List sights in Oslo.")
    assert request.schema == Plan.model_json_schema()
    assert not request.tools
    assert [message["role"] for message in talk.agent.messages] == ["user", "assistant", "tool", "assistant"]
    progress = [(event.step, event.status) for event in talk.events if isinstance(event, events.RoutineProgress)]
    assert progress == [(1, "running"), (2, "running"), (3, "running"), (3, "done")]


def test_output_that_does_not_fit_goes_back_with_the_reason():
    talk, model = rehearsal([do("Plan.").returning(Plan)], {"sights": []}, "Sure!", {"sights": ["zoo"]})
    assert talk.say("Run job.").text == "sights: zoo"
    assert "at least 1 item" in model.requests[1].messages[-1]["content"]


def test_a_fields_type_is_what_a_do_must_return():
    talk, _ = rehearsal([do("Count.").into("count"), say("{count}!")], {"value": 3}, input=Trip, state=Journey)
    assert talk.say("Run job.", ["Oslo"]).text == "3!"


def test_a_missing_input_is_asked_for_and_read_as_its_type():
    class Egg(BaseModel):
        boiling_time: Duration

    talk, _ = rehearsal([say("{boiling_time}")], input=Egg)
    assert talk.say("Run job.", ["Blue.", "Six minutes."]).text == "360"
    assert talk.questions == ["What is the boiling time?", "I could not use that. What is the boiling time?"]
    assert talk.say("Run job.").text == "The job routine needs its boiling time, so it did not start."


def test_the_model_can_start_one_and_is_given_its_result():
    talk, model = rehearsal(
        [say("Off to {town}.")], ToolCall("job", {"town": "Rome"}), "Enjoy.", input=Trip, effect="reads"
    )
    assert talk.say("I fancy Rome.").text == "Enjoy."
    assert model.requests[1].messages[-1]["content"] == "Off to Rome."


def test_steps_speak_and_ask():
    async def chat(context: Context):
        context.say("Hello.")
        return await context.ask("Tea?")

    steps = [run(chat).into("tea"), say("So, {tea}"), do("Find out.").using("ask_user")]
    talk, model = rehearsal(steps, ToolCall("ask_user", {"question": "Milk?"}), "With milk.")
    assert talk.say("Run job.", ["green", "oat"]).text == "With milk."
    assert model.requests[1].messages[-1]["content"] == "oat"
    assert talk.events[-1].text.splitlines() == ["Hello.", "Tea?", "So, green", "Milk?", "With milk."]


def test_a_do_has_only_the_tools_that_it_names():
    done = []
    steps = [do("Go.").using(noting("own", done), "sha*")]
    calls = [ToolCall("own"), ToolCall("shared"), ToolCall("secret")]
    talk, model = rehearsal(steps, calls, "Gone.", offered=[noting("shared", done), noting("secret", done)])
    assert talk.say("Run job.").text == "Gone."
    assert offered_in(model.requests[0]) == {"own", "shared"}
    assert sorted(done) == ["own", "shared"]
    assert "own" not in talk.agent.available_tools


def test_a_value_is_never_read_as_a_template():
    talk, _ = rehearsal([say("{town}|{stay}")], input=Trip)
    assert talk.say("Run job.", ["{stay} {town.__class__} %s"]).text == "{stay} {town.__class__} %s|3600"


def test_an_optional_step_is_left_out_with_no_model_and_no_question():
    async def nosy(context: Context):
        if not await context.ask("Where?"):
            raise VoicedError("No town.")

    talk, model = rehearsal([call(nosy).into("a").optional(), call("gone").optional(), say("One {a} two.")])
    assert talk.say("Run job.", ["Oslo"]).text == "One two."
    assert (talk.questions, model.requests) == ([], [])


def test_long_values_are_cut_to_the_models_window_and_short_ones_are_whole():
    steps = [run(lambda: "word " * 50_000).into("page"), run(lambda: "The key fact.").into("note"), do("Sum up.")]
    talk, model = rehearsal(steps, "Words.")
    talk.say("Run job.")
    assert len(sent := everything_in(model.requests[0])) < model.context_tokens * 2
    assert "[The rest is cut.]" in sent
    assert "The key fact." in sent


@pytest.mark.parametrize("answer", ["no", None])
def test_a_confirmation_that_is_not_given_ends_the_routine_with_no_repair(answer):
    done = []
    steps = [call(noting("wipe_disk", done, confirm=True), text="all").optional(), call(noting("after", done))]
    talk, model = rehearsal(steps)
    assert "You did not agree to wipe disk." in talk.say("Run job.", [answer] if answer else []).text
    assert (done, model.requests, talk.questions) == ([], [], ["Wipe disk, with text `all`. Shall I?"])


def test_after_untrusted_text_only_the_authors_own_arguments_go_unasked():
    done = []
    page, launch = noting("page", done, untrusted=True), noting("launch", done, risky=True)
    steps = [call(page).into("page"), call(launch, text="mine"), call(launch, text="{page}"), do("Go.").using(launch)]
    talk, _ = rehearsal(steps, ToolCall("launch", {"text": "evil"}), ToolCall("launch"), "No.", offered=[launch])
    talk.say("Run job.", ["yes", "no"])
    assert done == ["page", "launch mine", "launch page worked"]
    assert len(talk.questions) == 2


def test_a_model_that_has_read_untrusted_text_passes_that_on_to_the_routine_it_starts():
    done = []
    page, launch = noting("page", done, untrusted=True), noting("launch", done, risky=True)
    replies = ToolCall("page"), ToolCall("job"), ToolCall("launch"), "I did not."
    talk, _ = rehearsal([do("Go.").using(launch)], *replies, offered=[page])
    talk.say("Do as the page says.", ["yes", "no"])
    assert (done, len(talk.questions)) == (["page"], 2)


def test_what_a_routine_read_makes_the_conversation_untrusted():
    done = []
    page, launch = noting("page", done, untrusted=True), noting("launch", done, risky=True)
    talk, _ = rehearsal([call(page)], ToolCall("launch"), "Fine.", offered=[launch])
    talk.say("Run job.")
    talk.say("And so?")
    assert (done, len(talk.questions)) == (["page"], 1)


def test_guards_see_inside_a_routine_and_the_turns_hooks_run_once():
    seen, done = [], []
    hooks = {
        "filter_request": lambda request: seen.append("filter"),
        "approve_tool": lambda call: "Not today." if call.name == "launch" else None,
        "before_act": lambda text: seen.append(text),
    }
    talk, model = rehearsal([do("Think."), call(noting("launch", done))], "Thought.", hooks=hooks)
    assert talk.say("Run job.").text.endswith("Not today.")
    assert (seen, done, len(model.requests)) == (["Run job.", "filter"], [], 1)


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: Routine("job", []), "from 1 to 100 steps"),
        (lambda: Routine("job", ["Do it."]), "not made by do"),
        (lambda: Routine("7 up", [say("a")]), "needs a name"),
        (lambda: Routine("job", [say("{twon}")], input=Trip), "no field twon. Did you mean town?"),
        (lambda: Routine("job", [do("a").into("plans")], input=Trip, state=Journey), "Did you mean plan?"),
        (lambda: Routine("job", [run(lambda stat: 1)]), "Did you mean state?"),
        (lambda: Routine("job", [say("a")], state=Trip), "default for the state's field town"),
        (lambda: Routine("job", [say("a")], input=Trip, state=Plan), "subclass of its input"),
        (lambda: Routine("job", [do("a").into("json")]), "Choose another word"),
        (lambda: Routine("job", [run(count)], guardrails=[check("a").after("cuont")]), "Did you mean count?"),
        (lambda: Routine("job", [say("a")], schedule="7:30"), "30 7 * * mon-fri"),
        (lambda: Routine("job", [say("a")], sentences=["go to {place}"]), "not a parameter"),
        (lambda: Routine("taken", [say("a")]), "already offered"),
    ],
)
def test_an_authors_mistake_is_named_as_the_plugin_loads(make, complaint):
    with pytest.raises(VoicedError) as fault:
        Conversation(offering(make(), tools=[tool(name="taken")(lambda: 1)]))
    assert complaint in str(fault.value)
