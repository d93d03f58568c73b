"""`voiced setup`: six questions and the user's services, each with a try-out. The config is written at the end."""

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable
from functools import partial, reduce
from operator import attrgetter
from pathlib import Path
from typing import Any, cast

import typer

from voiced.audio import devices
from voiced.audio.capture import PRE_ROLL
from voiced.audio.system import Direction
from voiced.cli import offer, setup_language, setup_services
from voiced.cli.client import Client, daemon_muted
from voiced.cli.menu import pick
from voiced.cli.terminal import printable
from voiced.common.samples import RATE
from voiced.config import Config, editing, load_config
from voiced.config.loading import config_file, with_settings
from voiced.diagnostics.checks import Checks, checks_for
from voiced.diagnostics.machine import this_machine
from voiced.diagnostics.recommendation import advice, recommend
from voiced.errors import VoicedError, explain
from voiced.language import load, say
from voiced.language.language import DEFAULT
from voiced.llm import ollama
from voiced.llm.clients import is_local, missing_keys
from voiced.paths import socket_path
from voiced.tts.choice import speaks, voice_for
from voiced.turn_taking.rules import Rules

VOICES = {
    "en_US-ljspeech-medium": "American, female",
    "en_US-john-medium": "American, male",
    "en_GB-cori-high": "British, female, slower to make",
}
SAY_SECONDS = 4
TIME_LIMITS = ("llm.timeout_seconds", "agent.max_seconds")
CPU_SECONDS = 600
"""A small CPU takes minutes to read the tools for the first time."""

Changes = dict[str, Any]


def interview(path: Path | None, service: str = "") -> None:
    """With a service's name, only that is asked about."""
    logging.getLogger("voiced.llm").setLevel(logging.WARNING)
    file, keys = config_file(path), Changes()
    config = before = load_config(path) if file.exists() or not path else Config()
    plugins = setup_services.with_hooks(config, service)
    print(f"Enter takes the answer in brackets. Ctrl-C leaves {file} as it is.")
    questions = (
        ("Microphone", partial(_choose_device, "input"), _try_microphone),
        ("Speaker", partial(_choose_device, "output"), _try_speaker),
        ("Voice", _choose_voice, _try_speaker),
        ("Wake phrase", _choose_phrase, _try_phrase),
        ("Model", partial(_choose_model, keys), _try_model),
    )
    chosen = Changes() if service else setup_language.choose(config, is_new=not file.exists())
    config = with_settings(config, chosen, "Your answer")
    for title, choose, attempt in () if service else questions:
        print(f"\n{title}")
        chosen |= _ask_until_kept(config, choose, attempt)
        config = with_settings(config, chosen, "Your answer")
    if service or os.isatty(0):  # A script pipes in only its five answers.
        print()
        chosen |= setup_services.call_each(plugins, "finish_setup")
        config = with_settings(config, chosen, "Your answer")
    for plugin in setup_services.chosen(plugins, bool(service)):
        chosen |= _ask_until_kept(
            config, partial(setup_services.choose, plugin), partial(setup_services.attempt, plugin)
        )
        config = with_settings(config, chosen, "Your answer")
    secrets = setup_services.for_dotenv(chosen)
    changes = {
        key: value for key, value in chosen.items() if key not in secrets and _value(before, key) != _value(config, key)
    }
    editing.save(file, changes, keys | {_variable(key): text for key, text in secrets.items()})
    print(f"\nSaved {file}.")
    saved = load_config(path)
    for key in changes:
        if _value(saved, key) != _value(config, key):
            print(f"{_variable(key)} overrides {key}. Remove it from .env or the environment.")
    if not service and (larger := offer.agreed(saved, may_ask=os.isatty(0))):
        offer.start(larger, path, lasting=True)
        print("The download goes on in the background. `voiced models` shows how far it has got.")
    if not service and (hint := offer.hint(saved)):
        print(hint)
    if (daemon := Client(socket_path())).reachable():
        daemon.call("/reload")
        print("The running assistant has reloaded its settings.")
    else:
        print("`voiced run` starts the assistant, and `voiced service install` starts it at every login.")


def _value(config: Config, key: str) -> Any:
    return reduce(lambda table, name: dict(table or {}).get(name), key.split("."), cast(Any, config))


def _variable(key: str) -> str:
    return f"VOICED_{key.upper().replace('.', '__')}"


def _ask_until_kept(
    config: Config, choose: Callable[[Config], Changes], attempt: Callable[[Checks], Awaitable[str]]
) -> Changes:
    async def tried(candidate: Config) -> bool:
        try:
            async with checks_for(candidate) as checks:
                print(printable(await attempt(checks)))
        except Exception as error:
            print(printable(explain(error)))
            return False
        return True

    while True:
        try:
            candidate = with_settings(config, changes := choose(config), "Your answer")
        except VoicedError as error:
            print(error)
            continue
        if not typer.confirm("Try it?", default=True):
            return changes
        with daemon_muted():
            worked = asyncio.run(tried(candidate))
        if typer.confirm("Keep it?", default=worked):
            return changes
        if not typer.confirm("Choose another?", default=False):
            return {}


def _choose_device(direction: Direction, config: Config) -> Changes:
    found = [device for device in devices.listed(direction) if not device.port.endswith(".monitor")]
    names = [device.name for device in found if device.port] or [device.name for device in found]
    key, options = devices.KEYS[direction], {"": "The system's default"} | {name: name for name in names}
    return {key: pick(options, attrgetter(key)(config), "part of a name")}


def _choose_voice(config: Config) -> Changes:
    if config.voice.synthesizer == "elevenlabs":
        return {"elevenlabs.voice": pick({"": "The account's first"}, config.elevenlabs.voice, "a voice's id")}
    if config.voice.synthesizer != "piper":
        print(f"The voice comes from {config.voice.synthesizer}. This one takes over if that fails.")
    language = load(config.listen.languages[0])
    options = {name: name for name in language.data["voices"].values()} or {"": "None, so replies are written"}
    options = {name: f"{name} ({sound})" for name, sound in VOICES.items()} if language.code == DEFAULT else options
    picked = pick(options, usual := voice_for(config, language), "any Piper voice's name")
    if picked == usual:
        return {}
    if config.listen.languages != (DEFAULT,) and not speaks(picked, language.code):
        raise VoicedError(f"{picked} does not speak {language.english_name}. Choose one that does.")
    return {"piper.voice": picked}


def _choose_phrase(config: Config) -> Changes:
    return {"listen.wake_phrase": typer.prompt("Two or more syllables work best", default=config.listen.wake_phrase)}


def _choose_model(keys: Changes, config: Config) -> Changes:
    options, server = (
        {"embedded": "The built-in model (it knows little, and calls no tools)"},
        ollama.address(config.llm),
    )
    served, on_gpu = _ollama_options(server)
    model = pick(options | served, config.llm.model, "any litellm name")
    if model == config.llm.model and model not in served:
        api_base = config.llm.api_base
    elif model.startswith("openai/"):
        api_base = typer.prompt("Its server's URL, or nothing for OpenAI's own", default="", show_default=False)
    else:
        api_base = server if model.startswith("ollama") and server != ollama.USUAL else ""
    changes = {"llm.model": model, "llm.api_base": api_base}
    if model.startswith("ollama") and is_local(server) and not on_gpu:
        changes |= _patience(config)
    if config.llm.api_key.get_secret_value():
        if (model.partition("/")[0], api_base) == (config.llm.model.partition("/")[0], config.llm.api_base):
            return changes
        if not typer.confirm("llm.api_key is set. Is it the key for this model too?", default=False):
            changes["llm.api_key"] = ""
    for name in [] if api_base or model.startswith(("embedded", "ollama")) else missing_keys(model):
        if secret := typer.prompt(name, default="", show_default=False, hide_input=True).strip():
            keys[name] = os.environ[name] = secret
    return changes


def _ollama_options(server: str) -> tuple[dict[str, str], bool]:
    """Prints the advice for this machine. Returns each model's label, and whether the best would run on a GPU."""
    pulled = ollama.models(server)
    labels = {one.name: f"in Ollama, at {server}{', calls tools' * one.calls_tools}" for one in pulled}
    best = None
    if is_local(server):  # This machine's memory says nothing of another's.
        best = recommend(machine := this_machine(), pulled)
        print(printable(advice(machine, best)))
    if best:
        labels[best.model.name] = f"{labels.get(best.model.name, 'not in Ollama yet')}; recommended"
    return {f"ollama_chat/{name}": f"{name} ({label})" for name, label in labels.items()}, bool(best and best.on_gpu)


def _patience(config: Config) -> Changes:
    """Raise the time limits that the user has not set."""
    keys = [key for key in TIME_LIMITS if attrgetter(key)(config) == attrgetter(key)(Config())]
    if keys:
        print(f"Setting {' and '.join(keys)} to {CPU_SECONDS}, so that an answer on this CPU is not cut short.")
    return dict.fromkeys(keys, CPU_SECONDS)


async def _try_microphone(checks: Checks) -> str:
    await checks.speech.transcriber()
    print("Say a sentence now.")
    recording = await checks.record(SAY_SECONDS)
    return f'At {recording.level()}, it heard: "{await checks.transcribe(recording.from_first_word())}"'


async def _try_speaker(checks: Checks) -> str:
    await checks.play(await checks.synthesize(say("voice-sample")))
    return "It has just spoken."


async def _try_phrase(checks: Checks) -> str:
    detector, config = await checks.speech.wake_detector(), checks.speech.config
    print(f'Say "{config.listen.wake_phrase}" now.')
    opening = (await checks.record(SAY_SECONDS)).from_first_word()[: int((PRE_ROLL + Rules(config).opening) * RATE)]
    if not await detector.detect(opening):
        raise VoicedError("That did not wake it. Try a more common word, or a longer phrase.")
    return "That woke it."


async def _try_model(checks: Checks) -> str:
    try:
        if checks.runtime.language.data["models"]["encoder"]:
            await checks.encode()
    except VoicedError as error:  # No choice of model would mend it.
        print(printable(str(error)))
    return f"{await checks.answer(checks.runtime.agent.models.first)}."
