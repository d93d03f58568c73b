"""Scores the bundled skills' sentences on a table of SLURP requests, whose columns are `intent` and `sentence`."""

import asyncio
import csv
import statistics
import sys
import time
from fnmatch import fnmatch
from pathlib import Path

from voiced import Config
from voiced.runtime import Runtime

OURS = {
    "datetime_query": ("get_time", "get_date", "days_until"),
    "alarm_set": ("set_alarm",),
    "alarm_query": ("list_alarms",),
    "alarm_remove": ("cancel_alarm",),
    "audio_volume_*": ("set_volume", "mute_volume"),
    "qa_maths": ("calculate", "convert_units"),
    "weather_query": ("get_weather",),
}
OTHERS = (
    "email_* social_* news_* transport_* takeaway_* iot_* cooking_* recommendation_* qa_factoid qa_stock qa_definition"
)


async def main(table: str) -> None:
    agent, right, wrong, missed, matched, others, times = Runtime(Config()).agent, 0, 0, 0, 0, 0, []
    for row in csv.DictReader(Path(table).read_text("utf-8").splitlines(), delimiter="\t"):
        start = time.perf_counter()
        call = await agent.toolbox.match(row["sentence"])
        times.append(1000 * (time.perf_counter() - start))
        if tools := next((tools for label, tools in OURS.items() if fnmatch(row["intent"], label)), None):
            fits = bool(call and call.name in tools)
            right, wrong, missed = right + fits, wrong + bool(call and not fits), missed + (not call)
        elif any(fnmatch(row["intent"], label) for label in OTHERS.split()):
            others, matched = others + 1, matched + bool(call)
        if "--show" in sys.argv and (call or tools):
            print(row["intent"], row["sentence"], call and (call.name, call.arguments), sep="\t")
    print(f"ours: {right} right, {wrong} wrong and {missed} left to the model: {right / (right + wrong + missed):.1%}")
    print(f"others: {matched} of {others} matched: {matched / others:.2%}")
    print(f"matching: median {statistics.median(times):.1f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.1f} ms")


asyncio.run(main(sys.argv[1]))
