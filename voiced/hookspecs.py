"""The whole plugin contract. A plugin is a module that implements any of these, as `def` or `async def`.

An implementation takes only the arguments that it wants. From `on_start` down, that may include `context`.
Hooks marked "pure" may run on a turn that is then withdrawn, and run again: they must have no side effects.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import pluggy
from pydantic import BaseModel

from voiced.backends import Model, ModelRequest, Synthesizer, ToolCall, Transcriber, WakeDetector
from voiced.config import Config
from voiced.events import Event
from voiced.language.things import Thing
from voiced.plans import Instruction
from voiced.response import Response, Retry
from voiced.routines.routine import Routine
from voiced.tools.context import Context
from voiced.tools.tool import Tool

hookspec = pluggy.HookspecMarker("voiced")
hookimpl: pluggy.HookimplMarker = pluggy.HookimplMarker("voiced")

# What a plugin brings. If one of these fails, the plugin is left out.


@hookspec
def register_tools(context: Context) -> Sequence[Tool | Callable[..., object]]:
    """Tools for sentences to match, and the model to call. They may depend on `context.settings`."""


@hookspec
def register_routines() -> Sequence[Routine]:
    """Routines, each of which is also a tool of the same name."""


@hookspec
def register_agents() -> Mapping[str, Mapping[str, Any]]:
    """Agents by id, each with the keys of `[agents.NAME]`. The user's config overrides them."""


@hookspec
def register_settings() -> type[BaseModel]:
    """The shape of `[plugins.NAME]` in the config, which becomes `context.settings`."""


@hookspec
def register_commands() -> Sequence[Callable[..., object]]:
    """Typed functions, each of which becomes `voiced NAME`."""


@hookspec
def register_transcribers() -> Mapping[str, Callable[[Config], Transcriber]]:
    """Chosen by `listen.transcriber`. Only the chosen factory is called."""


@hookspec
def register_wake_detectors() -> Mapping[str, Callable[[Config], WakeDetector]]:
    """Chosen by `listen.wake_detector`."""


@hookspec
def register_synthesizers() -> Mapping[str, Callable[[Config], Synthesizer]]:
    """Chosen by `voice.synthesizer`."""


@hookspec
def register_models() -> Mapping[str, Callable[[Config], Model]]:
    """Chosen by `llm.model`, up to its first slash. A name that nobody registers goes to litellm."""


# The daemon's life.


@hookspec
def on_start(context: Context) -> None:
    """The daemon has started, or the plugin has been reloaded."""


@hookspec
def on_stop(context: Context) -> None:
    """The daemon is stopping, or the plugin is being replaced. The tasks that `on_start` began are cancelled next."""


@hookspec
def on_event(event: Event, context: Context) -> None:
    """Receive each event, in order. Nothing waits for it."""


@hookspec
def expected_names(context: Context) -> Sequence[str] | None:
    """Pure. Names that the user may be about to say, as hints for the transcriber. Called for each utterance."""


@hookspec
def list_things(context: Context) -> Sequence[Thing] | None:
    """Pure. The user's things that can be talked about now, each kind oldest first. Called for each request."""


# Around every turn, in this order. Returning None changes nothing.


@hookspec
def transform_input(text: str, context: Context) -> str | None:
    """Pure. Change the request. An empty text ends the turn with no reply."""


@hookspec
def before_act(text: str, context: Context) -> None:
    """The turn is committed, and no tool has run."""


@hookspec
def after_response(response: Response, context: Context) -> None:
    """A reply is written, and not yet validated."""


@hookspec
def validate_response(response: Response, context: Context) -> str | Sequence[str] | bool | None:
    """Return reasons to send the reply back to the model. Speech waits for it. If it fails, the reply is withheld."""


@hookspec
def transform_output(text: str, context: Context) -> str | None:
    """Change the whole reply. Speech waits for it."""


@hookspec
def on_error(error: Exception, attempt: int, context: Context) -> Retry | None:
    """The model or a matched tool failed. `attempt` counts from 1."""


# Inside a turn.


@hookspec
def route_request(text: str, agents: Mapping[str, str], context: Context) -> Sequence[Instruction] | None:
    """Pure. A plan in place of the router's, given each agent's id and description."""


@hookspec
def claim_request(text: str, refused: bool, model_has_tools: bool, context: Context) -> ToolCall | None:
    """Pure. The call that answers a request which no sentence or example matched.

    Otherwise it goes to the model or, if `refused`, gets "I can't do that". The first plugin to claim it wins.
    """


@hookspec
def use_time(request: str, words: str, undoable: bool, context: Context) -> ToolCall | None:
    """Pure. The call that heeds a time which the request's own tool has no use for, such as "in an hour".

    `request` is without those `words`, and is for one tool, which may be `undoable`. The first to give a call wins.
    """


@hookspec
def call_off(text: str, context: Context) -> ToolCall | None:
    """Pure. For a request not to do something: the call that cancels it, if the plugin was going to."""


@hookspec
def answer_question(question: str, last_resort: bool, general: bool, context: Context) -> ToolCall | None:
    """Pure. The call that answers a question from what the plugin holds, or can find. The first to give one wins.

    It comes before the model, and before a tool that was only matched by meaning, so give a call only when sure. With
    `last_resort`, the reply would otherwise be "I don't know". Then, if it is `general`, it is not about the user.
    """


@hookspec
def prompt_context(text: str, context: Context) -> str | None:
    """Pure. Lines for the system prompt, given the user's request."""


@hookspec
def filter_request(request: ModelRequest, context: Context) -> ModelRequest | None:
    """Pure. Each request on its way to the model. If it fails, nothing is sent."""


@hookspec
def approve_tool(call: ToolCall, context: Context) -> str | bool | None:
    """Return False or a reason to refuse a call. If it fails, the call is refused."""


@hookspec
def transform_speech(sentence: str, unprompted: bool, context: Context) -> str | None:
    """Pure. One sentence on its way to the voice. An empty one is not said."""


# Dictation.


@hookspec
def transform_dictation(text: str, context: Context) -> str | None:
    """Change dictated words before they are typed: those between two pauses or spoken commands."""


@hookspec
def type_dictation(text: str, erase: int, context: Context) -> bool | None:
    """Erase so many characters in the focused window, type the text, and return True. The first plugin to do so wins.

    With nothing to erase or type, it is asked whether it could. Raise `VoicedError` to say why not. That call comes
    before and after each dictation. Raise `TransientError`, having done nothing, to decline an erase.
    """


# `voiced doctor` and `voiced setup`.


@hookspec
def check_setup(context: Context) -> Mapping[str, str | Exception] | None:
    """Try what the plugin depends on. For each subject, give what was found, or the error that says how to fix it.

    A `Warning` is for what the user may do without.
    """


@hookspec
def ask_settings(ask: Callable[..., str], context: Context) -> Mapping[str, Any] | None:
    """`voiced setup` offers the plugin, and calls this if it is chosen. It must be a plain `def`.

    `ask(question, secret=False)` returns the answer. Return settings by their whole names, such as "plugins.NAME.url".
    Those that hold a `SecretStr` are saved in `.env`.
    """


@hookspec
def finish_setup(ask: Callable[..., str], tell: Callable[[str], object], context: Context) -> Mapping[str, Any] | None:
    """Every `voiced setup` in a terminal calls this, for what each user needs. It is otherwise like `ask_settings`.

    `tell(line)` prints. It may install things outside voiced's own folders, which `undo_setup` must take away.
    """


@hookspec
def undo_setup(context: Context) -> None:
    """`voiced service uninstall` calls this. It must be a plain `def`."""
