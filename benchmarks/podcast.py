"""Makes a podcast of a locally served article with the configured model, and checks the MP3 against its script.

podcast.py FOLDER [MINUTES]
"""

import asyncio
import functools
import http.server
import os
import re
import subprocess
import sys
import threading
import time
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from voiced import Config
from voiced.audio import files
from voiced.languages.en.speech import spelt_out
from voiced.stt.whisper.transcriber import WhisperTranscriber

VOICED = Path(sys.executable).with_name("voiced")


def words(text):
    return re.findall(r"[a-z']+", spelt_out(text).lower().replace("’", "'"))


def main(folder, minutes="1"):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=Path(__file__).parent)
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    os.environ.update(VOICED_PLUGINS__WEB__ALLOWED_NETWORKS='["127.0.0.1/32"]', VOICED_PLUGINS__PODCAST__FOLDER=folder)
    began, url = time.monotonic(), f"http://127.0.0.1:{server.server_port}/tides.html"
    subprocess.run([VOICED, "routine", "run", "podcast", f"url={url}", f"minutes={minutes}"], check=True)
    print(f"Made in {time.monotonic() - began:.0f} s.")
    mp3 = max(Path(folder).glob("*.mp3"), key=os.path.getmtime)
    script = words(re.sub(r"(?m)^\w+: ", "", mp3.with_suffix(".txt").read_text()))
    heard = words(transcript(mp3))
    print(f"{len(script)} words, with a word error rate of {Levenshtein.distance(script, heard) / len(script):.1%}.")


def transcript(mp3):
    async def transcribe():
        await (whisper := WhisperTranscriber(Config())).start()
        return (await whisper.transcribe(files.decode(mp3.read_bytes()))).text

    return asyncio.run(transcribe())


if __name__ == "__main__":
    main(*sys.argv[1:])
