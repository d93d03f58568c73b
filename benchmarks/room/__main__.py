"""Measures a voice assistant from outside, through real audio devices. See benchmarks/README.md."""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

import soundfile as sf
from assistant import Assistant
from bench import Bench
from devices import RATE, open_room
from scenarios import BY_NAME, ECHOING, OVER_OWN_SPEAKER, OWN_SPEAKER_ECHO_DB, SCENARIOS, SPOKEN_BY_PIPER
from scripted_llm import ScriptedLLM
from spoken_requests import spoken_clips


def arguments() -> tuple[argparse.Namespace, list[str]]:
    """The options, and the assistant's command."""
    usage = "%(prog)s SCENARIO --data DIR [options] -- COMMAND..."
    parser = argparse.ArgumentParser(description=__doc__, usage=usage)
    parser.add_argument("scenario", choices=SCENARIOS)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder of recordings")
    parser.add_argument("--count", type=int, default=20, help="how many requests or starts")
    parser.add_argument("--pause", type=float, default=1.2, help="seconds of silence in mid-sentence")
    parser.add_argument("--quiet", type=float, default=12, help="seconds that `idle` waits before it measures")
    parser.add_argument("--echo-db", type=float, default=-18, help="the echo's level in `echo` and `barge`")
    parser.add_argument("--far", action="store_true", help="the user is across a real room, and 6 dB quieter")
    parser.add_argument("--walls", action="store_true", help="the echo has a real room's reverberation")
    parser.add_argument("--own-model", action="store_true", help="leave the assistant its own language model")
    parser.add_argument("--log", type=Path, help="save the assistant's output")
    parser.add_argument("--tape", type=Path, help="save speaker (left) and microphone (right) as audio")
    dashes = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    args, command = parser.parse_args(sys.argv[1:dashes]), sys.argv[dashes + 1 :]
    if not command or not shutil.which(command[0]):
        parser.error("name the assistant's command after --, such as .venv/bin/voiced run")
    if not (args.data / "commands/clips.jsonl").is_file():
        parser.error(f"{args.data} has no commands/clips.jsonl: benchmarks/README.md gives the layout")
    if args.count < 1:
        parser.error("--count must be at least 1")
    return args, command


def settings(llm: ScriptedLLM, by_name: bool, own_model: bool) -> dict[str, str]:
    """The assistant's environment. Chimes are off, because the first sound must be the answer."""
    env = {
        "LLM_URL": llm.url,
        "VOICED_LISTEN__MODE": "wake" if by_name else "open",
        "VOICED_LISTEN__WAKE_PHRASE": "jarvis",
        "VOICED_VOICE__CHIMES": "false",
        "OPENAI_API_KEY": "unused",
    }
    return env if own_model else env | {"VOICED_LLM__MODEL": "openai/scripted", "VOICED_LLM__API_BASE": llm.url}


def main() -> None:
    args, command = arguments()
    scenario = SCENARIOS[args.scenario]
    by_name, own_speaker = scenario in BY_NAME, scenario in OVER_OWN_SPEAKER
    # First, or Piper would slow the assistant.
    spoken = spoken_clips(requests, args.count, args.pause) if (requests := SPOKEN_BY_PIPER.get(scenario)) else []
    llm = ScriptedLLM()
    env = settings(llm, by_name, args.own_model)
    env |= {} if args.scenario == "company" else {"VOICED_LISTEN__FOLLOW_UP_SECONDS": "0"}
    with (
        open_room() as room,
        tempfile.NamedTemporaryFile() as scratch,
        Assistant(command, room.env | env, args.log or Path(scratch.name)) as assistant,
    ):
        walls = sf.read(args.data / "echo.wav")[0] if own_speaker or args.walls else None
        if own_speaker or scenario in ECHOING:
            room.add_echo(OWN_SPEAKER_ECHO_DB if own_speaker else args.echo_db, walls)
        bench = Bench(room, llm, assistant, args.data, args.count, args.far, spoken, args.pause, args.quiet)
        bench.warm_up(by_name, args.own_model)
        figures = scenario(bench)
        if args.tape:
            sf.write(args.tape, room.tape(), RATE)
    print(json.dumps({"scenario": args.scenario} | figures))


if __name__ == "__main__":
    main()
