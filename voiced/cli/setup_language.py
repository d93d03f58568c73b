"""The first question of `voiced setup`: the user's languages."""

import os
import re
from typing import Any

from voiced.cli.menu import pick
from voiced.config import Config
from voiced.config.loading import with_settings
from voiced.diagnostics.languages import language_gaps
from voiced.errors import VoicedError
from voiced.language import folders, load
from voiced.language.language import DEFAULT


def choose(config: Config, is_new: bool) -> dict[str, Any]:
    """The system's language is suggested, unless the user has settings already."""
    spoken, system = config.listen.languages, _of_the_system()
    suggested = system if is_new and spoken == (DEFAULT,) and system in folders() else ",".join(spoken)
    if suggested == DEFAULT and not os.isatty(0):  # A script pipes in only its five answers.
        return {}
    options = {
        code: load(code).data["name"] or load(code).english_name for code in (DEFAULT, *sorted(folders()), system)
    }
    print("\nLanguage")
    while True:
        changes = {"listen.languages": pick(options, suggested, "codes such as de,en").replace(",", " ").split()}
        try:
            chosen = with_settings(config, changes, "Your answer")
        except VoicedError as error:
            print(error)
            continue
        for gap in language_gaps(chosen):
            print(gap)
        return changes


def _of_the_system() -> str:
    """That of its messages. Babel's choice goes by LC_CTYPE too, which Python itself may set."""
    locale = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return found[0] if (found := re.match(r"[a-z]{2,3}(?![a-z])", locale)) else DEFAULT
