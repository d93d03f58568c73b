"""The installed applications and the open windows, as things that a request can name.

Any web page can set a window's title. So a title is only ever compared with the user's words, or offered in a question.
It is no tool's argument, result or mention, which are stored and which a model reads.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from voiced import Thing, parse
from voiced_desktop import desktops
from voiced_desktop.cache import Cache
from voiced_desktop.desktops.parts import Window
from voiced_desktop.locale import locale, say
from voiced_desktop.system import applications
from voiced_desktop.system.applications import Application, key

MOST_THINGS, LONGEST_TITLE = 300, 60
MOST_TITLE_WORDS = 40
SECONDS_FRESH, SECONDS_TO_TRUST_A_TITLE = 2, 15
BY_ID = "#"
"""With a window's id after it, it is the argument for that one window."""


class OpenWindow(NamedTuple):
    window: Window
    application: Application | None

    @property
    def label(self) -> str:
        """Its application's name."""
        known = self.application.title if self.application else self.window.identity.rpartition(".")[2]
        return known or say("window-unnamed")

    @property
    def title(self) -> str:
        """Without the folders of a path, which nobody would say."""
        return re.sub(r"(?<!\S)~?/(\S+/)+(?=\S)", "", self.window.title)[:LONGEST_TITLE]


def _open_windows() -> list[OpenWindow]:
    found = desktops.current().windows.windows()
    longest_first = sorted(applications.installed(), key=lambda one: -len(one.title))
    owners = {key(identity): one for one in longest_first for identity in one.identities}
    return [OpenWindow(one, owners.get(key(one.identity))) for one in found]


installed = Cache(applications.installed, SECONDS_FRESH)
windows = Cache(_open_windows, SECONDS_FRESH)


def offered() -> list[Thing]:
    """Those that were there at the last look. It never waits, so a tool must look again."""
    titles_hold = windows.age < SECONDS_TO_TRUST_A_TITLE  # A browser's changes with every tab.
    shown = windows.held()[:MOST_THINGS]
    return [
        *of_applications(installed.held()[:MOST_THINGS]),
        *_by_title(shown if titles_hold else []),
        *of_windows(shown),
    ]


def look_ahead() -> None:
    """Look in the background, so that they are fresh when the user has finished speaking."""
    windows.held()
    installed.held()


def of_applications(some: Sequence[Application]) -> list[Thing]:
    called, categories = say("application-called", name="{}"), locale.words["categories"]
    aliases = {one.title: _aliases(one, categories) for one in some}
    return [Thing("application", title, aliases=others, called=called) for title, others in aliases.items()]


def of_windows(shown: Sequence[OpenWindow]) -> list[Thing]:
    """One for all the windows of an application, in the order in which they are read out."""
    called, categories = say("window-called", name="{}"), locale.words["categories"]
    aliases = {one.label: _aliases(one.application, categories) if one.application else () for one in shown}
    return [Thing("window", label, aliases=others, called=called) for label, others in aliases.items()]


def without_its_title(one: OpenWindow) -> Thing:
    return Thing("window", one.label, BY_ID + one.window.id, called=say("window-called", name="{}"))


def _by_title(shown: Sequence[OpenWindow]) -> list[Thing]:
    """Each has its title, and that title's bare words, so that "letter" finds "~/work/letter.txt"."""
    called = say("window-called", name="{}")
    words = (" ".join(re.findall(r"[^\W_]+", one.window.title)[:MOST_TITLE_WORDS]) for one in shown)
    return [
        Thing("window", one.title, BY_ID + one.window.id, (bare,), called, whole_name=True)
        for one, bare in zip(shown, words, strict=True)
    ]


def _aliases(application: Application, categories: dict[str, list[str]]) -> tuple[str, ...]:
    return *application.other_names, *(name for one in application.categories for name in categories.get(one, ()))


def applications_named(words: str) -> list[Application]:
    """By a whole title, else by any other name, else by a keyword. One that needs a terminal is the last resort."""
    every = applications.installed()
    found = [one for one in every if key(one.title) == key(words)]
    if not found and not is_a_place(words):
        titles = {thing.name for thing in parse.named(words, of_applications(every))}
        found = [one for one in every if one.title in titles] or [*filter(None, [applications.named(words)])]
    found = [one for one in found if "ConsoleOnly" not in one.categories] or found
    return [*{one.title: one for one in reversed(found)}.values()][::-1]


def windows_named(words: str, shown: Sequence[OpenWindow]) -> list[OpenWindow]:
    """Those of the applications that the words name, or else those whose title has all of the words."""
    if words.startswith(BY_ID):
        return [one for one in shown if BY_ID + one.window.id == words]
    labels, by_keyword = {thing.name for thing in parse.named(words, of_windows(shown))}, applications.named(words)
    own = [one for one in shown if key(one.label) == key(words)] or [one for one in shown if one.label in labels]
    if own := own or [one for one in shown if by_keyword and one.application == by_keyword]:
        return own
    ids = set() if is_a_place(words) else {thing.value for thing in parse.named(words, _by_title(shown))}
    return [one for one in shown if BY_ID + one.window.id in ids]


def is_a_place(words: str) -> bool:
    """Such as "the second one", which would fit things that have no names at all."""
    return bool(parse.named(words, [Thing("window", "", called=say("window-called", name="{}"))] * 10))
