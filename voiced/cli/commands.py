"""The commands and their flags. Those that come in a group have a module of their own."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from voiced.cli import agents, control, files, history, language, models, routine, service, settings
from voiced.cli.client import Client, any_daemon, running_daemon
from voiced.cli.options import BAD_CONFIG, AsJson, ConfigFile, Count, OutFile, hand_down
from voiced.cli.terminal import answer_to, printable
from voiced.common.limits import checked_text
from voiced.errors import ConfigError, VoicedError
from voiced.paths import socket_path


class WithPlugins(TyperGroup):
    """The group of voiced's commands, extended with those that plugins add."""

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        """Plugins load only for a name that is not ours, so that they never slow a hotkey."""
        if ours := super().get_command(ctx, cmd_name):
            return ours
        from voiced.cli.plugins import command

        return command(ctx.params.get("config") and Path(ctx.params["config"]), cmd_name)


app = typer.Typer(
    cls=WithPlugins,
    help="An always-on voice assistant. `voiced plugins` lists the commands that plugins add.",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.add_typer(service.app, name="service")
app.add_typer(history.app, name="history")
app.add_typer(models.app, name="models")
app.add_typer(language.app, name="language")
app.add_typer(routine.app, name="routine")
app.add_typer(agents.tasks, name="tasks")
app.add_typer(settings.app, name="config")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"voiced {version('voiced')}")
        raise typer.Exit


@app.callback()
def options(
    context: typer.Context,
    config: ConfigFile = None,
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    hand_down(context, config)


@app.command()
def run(config: ConfigFile = None) -> None:
    """Run the assistant in the foreground."""
    from voiced.config import load_config

    try:
        loaded = load_config(config)
        from voiced.cli import foreground

        foreground.run(loaded, config)
    except ConfigError as error:
        print(error, file=sys.stderr)
        raise typer.Exit(BAD_CONFIG) from None


@app.command()
def status(as_json: AsJson = False) -> None:
    """Say what it is doing, and what is wrong if it cannot hear or answer."""
    control.status(as_json)


for plain in (*control.PLAIN, agents.agents, agents.worker, agents.workers):
    app.command()(plain)


@app.command()
def chat() -> None:
    """Watch the conversation, and type to it."""
    if not os.isatty(0):
        raise VoicedError("`voiced chat` needs a terminal. In a script, use `voiced ask` or `voiced events`.")
    from voiced.cli.chat.app import Chat

    Chat().run()


@app.command()
def setup(
    service: Annotated[str, typer.Argument(help="Only this service, such as calendar.", show_default=False)] = "",
    config: ConfigFile = None,
) -> None:
    """Choose and try the microphone, speaker, voice, wake phrase and model, and your own services."""
    from voiced.cli.setup import interview

    interview(config, service)


@app.command()
def doctor(config: ConfigFile = None) -> None:
    """Check everything that it needs, and say how to fix what is wrong."""
    from voiced.cli.doctor import examine

    raise typer.Exit(not examine(config))


@app.command()
def ask(
    text: Annotated[list[str] | None, typer.Argument(help="The request.", show_default=False)] = None,
    audio: Annotated[Path | None, typer.Option(metavar="FILE", help="A spoken request: WAV, FLAC, MP3 or Ogg.")] = None,
    out: OutFile = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the transcript, reply and route as JSON.")] = False,
    config: ConfigFile = None,
) -> None:
    """Make one request, and print the reply."""
    if bool(text) == bool(audio):
        raise VoicedError('Give either a request or --audio FILE, as in: voiced ask "What is the capital of Peru?"')
    request = files.read_audio(audio) if audio else checked_text(" ".join(text or []))
    with any_daemon(config) as daemon:
        heard = {"text": request} if isinstance(request, str) else _transcribe(daemon, request, audio)
        answer = daemon.call("/ask", **heard)
        while "question" in answer and (reply := answer_to(answer["text"], "no")):
            answer = daemon.call("/ask", text=reply) | {"transcript": answer["transcript"]}
        print(json.dumps(answer) if as_json else printable(answer["text"]))
        if out and answer["text"]:
            _save_speech(daemon, answer["text"], out)


@app.command()
def dictate(
    start: Annotated[bool, typer.Option("--start", help="Only start it. For hold-to-talk: the key's press.")] = False,
    stop: Annotated[bool, typer.Option("--stop", help="Only stop it. For hold-to-talk: the key's release.")] = False,
    audio: Annotated[Path | None, typer.Option(metavar="FILE", help="A recording, in place of the microphone.")] = None,
    show: Annotated[bool, typer.Option("--print", help="With --audio: print the text, and type nothing.")] = False,
    last: Annotated[bool, typer.Option("--last", help="Print the last dictation.")] = False,
    config: ConfigFile = None,
) -> None:
    """Start or stop typing what you say into the focused window. Bind this to a hotkey."""
    if start + stop + last + bool(audio) > 1 or (show and not audio):
        raise VoicedError("Give only one of --start, --stop, --last and --audio FILE. --print goes with --audio.")
    if audio:
        recording = files.read_audio(audio)
        with any_daemon(config) as daemon:
            text = _transcribe(daemon, recording, audio, f"/dictation?type={json.dumps(not show)}")["text"]
    elif not last:
        return control.dictate("start" if start else "stop" if stop else "")
    elif not (text := running_daemon().get("/dictation")["text"]):
        raise VoicedError("Nothing has been dictated since voiced started.")
    return print(printable(text)) if show or last else None


@app.command()
def transcribe(
    recordings: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Sound or video.", show_default=False)],
    srt: Annotated[bool, typer.Option("--srt", help="Print subtitles.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each file, with times.")] = False,
    config: ConfigFile = None,
) -> None:
    """Print the words of recordings, each up to 12 hours long."""
    import asyncio

    from voiced.cli.transcribe import transcribe
    from voiced.config import load_config

    if srt and (as_json or recordings[1:]):
        raise VoicedError("--srt prints the subtitles of one file. Give one file, and no --json.")
    work = transcribe(load_config(config), recordings, "srt" if srt else "json" if as_json else "text")
    raise typer.Exit(not asyncio.new_event_loop().run_until_complete(work))


@app.command()
def say(
    text: Annotated[list[str], typer.Argument(help="What to say. Markdown is fine.", show_default=False)],
    out: OutFile = None,
    show: Annotated[bool, typer.Option("--print", help="Print what would be spoken, a line per sentence.")] = False,
    config: ConfigFile = None,
) -> None:
    """Say something, in the next gap in the conversation."""
    from voiced.llm.thoughts import without_thoughts

    words = without_thoughts(checked_text(" ".join(text)))
    if show:
        from voiced.config import load_config
        from voiced.language import choose, speaking
        from voiced.tts.script import Script

        with speaking(choose(load_config(config).listen.languages)):
            for phrase in Script.of(words):
                print(printable(phrase.text))
    if out or not show:
        with any_daemon(config) as daemon:
            if out:
                _save_speech(daemon, words, out)
            elif daemon.call("/say", text=words).get("waiting"):
                print("The screen is locked, so voiced will say it once it is unlocked.", file=sys.stderr)


@app.command()
def mcp(
    name: Annotated[str, typer.Option(help="Who is said to be speaking. By default, the client's own name.")] = "",
) -> None:
    """Be an MCP server on stdio, through which a coding agent can say something or ask you a question."""
    from voiced.cli.mcp_server import server

    server(name).run()


@app.command()
def match(
    sentence: Annotated[list[str], typer.Argument(help="A request, or - to read one per line.", show_default=False)],
    with_model: Annotated[bool, typer.Option("--with-model", help="Include the large model's second opinion.")] = False,
    config: ConfigFile = None,
) -> None:
    """Print the tool that a sentence matches, as JSON. Nothing is run."""
    from voiced.cli import plugins

    lines = (line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer) if sentence == ["-"] else None
    plugins.match(config, lines or [" ".join(sentence)], with_model)


@app.command()
def plugins(context: typer.Context, as_json: AsJson = False, config: ConfigFile = None) -> None:
    """List the plugins, with what each brings and how it is faring."""
    from voiced.cli.display import plugin_lines

    if (daemon := Client(socket_path())).reachable():
        rows = daemon.get("/plugins")["plugins"]
    else:
        from voiced.cli.plugins import report

        rows = report(config)
    ours = getattr(context.find_root().command, "commands", {})
    for row in rows:
        if hidden := [name for name in row["commands"] if name in ours]:
            row.update(health="faulty", faults=row["faults"] + 1, error=f"`voiced {hidden[0]}` is taken. Rename it.")
    print(json.dumps(rows) if as_json else "\n".join(plugin_lines(rows)))


@app.command()
def new(
    name: Annotated[str, typer.Argument(help="The plugin's name.", show_default=False)],
    with_routine: Annotated[bool, typer.Option("--routine", help="Give it a routine in place of a tool.")] = False,
) -> None:
    """Start a plugin: a package with a tool, a prompt and tests."""
    from voiced.cli import scaffold

    scaffold.create(name, with_routine)


@app.command()
def dev(
    path: Annotated[Path | None, typer.Argument(help="A plugin's folder or file. By default, this folder's.")] = None,
    config: ConfigFile = None,
) -> None:
    """Run the assistant, and reload a plugin, a hook or a routine whenever it is saved."""
    from voiced.cli import foreground
    from voiced.config import load_config
    from voiced.plugins.sources import is_project

    foreground.run(load_config(config), config, watch=True, project=path or (Path() if is_project(Path()) else None))


@app.command()
def trace(
    turn: Annotated[str | None, typer.Argument(help='A number from the list, or "last".', show_default=False)] = None,
    count: Count = 20,
    as_json: AsJson = False,
    config: ConfigFile = None,
) -> None:
    """List the latest turns, or draw one as a waterfall."""
    from voiced.cli.trace import show

    show(config, turn, count, as_json)


@app.command()
def devices() -> None:
    """List microphones and speakers."""
    from voiced.audio import devices as found

    for direction in found.KEYS:
        print(f"{found.NOUNS[direction].title()}s, for {found.KEYS[direction]}:")
        names = [printable(device.name) + " (the default)" * device.default for device in found.listed(direction)]
        print("".join(f"  {name}\n" for name in names or ["none"]), end="")


@app.command()
def bench(
    count: Annotated[int, typer.Option(min=1, help="How many turns to time.")] = 10,
    audio: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="Your own request. Repeatable.")] = None,
    config: ConfigFile = None,
) -> None:
    """Time each stage of a turn, on this machine and with these settings."""
    from voiced.cli.bench import report
    from voiced.config import load_config

    report(load_config(config), [files.read_audio(file) for file in audio or []], count)


def _transcribe(daemon: Client, audio: bytes, file: Path | None, route: str = "/transcribe") -> dict[str, str]:
    try:
        heard: dict[str, str] = json.loads(daemon.post(route, audio))
    except VoicedError as error:
        raise VoicedError(f"{file}: {error}") from error
    if not heard["text"]:
        raise VoicedError(f"{file}: no speech was heard. Check the recording.")
    return heard


def _save_speech(daemon: Client, text: str, file: Path) -> None:
    files.write(file, daemon.post("/synthesize", json.dumps({"text": text}).encode()))
