"""The user's things, such as timers and lists, and which of them some words name."""

import copy
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from voiced.language.language import Language, current
from voiced.language.stems import stem
from voiced.language.wording import folded


@dataclass(frozen=True)
class Thing:
    """Something of the user's that can be talked about now."""

    kind: str
    """Such as "timer". A `Slot` of this kind takes it."""
    name: str
    value: str | int | None = None
    """What the slot gives the tool. By default, the name."""
    aliases: tuple[str, ...] = ()
    """Its other names."""
    called: str = ""
    """How a request names a thing of this kind, with {} for the name. By default, "the {} timer"."""
    at: datetime | None = None
    """When it happens, for "ten minutes before the design review"."""
    whole_name: bool = False
    """Part of its name may be something else, as "butter" is in "peanut butter". Nothing then destroys it unasked."""
    label: str = ""
    """What a question calls it, if its name will not do."""

    @property
    def argument(self) -> str | int:
        return self.name if self.value is None else self.value

    def spelt_out(self, name: str) -> str:
        """These words for it, in a phrase that also says its kind."""
        return (self.called or str(current().data["formats"]["thing"]).replace("{kind}", self.kind)).replace("{}", name)


class Naming(NamedTuple):
    """The things that some words name best."""

    things: list[Thing]
    share: float = 0
    """How much of their name was said, from 0 to 1."""


class Things:
    """Some things, each kind in the order in which they were made, indexed by the words of their names."""

    def __init__(self, things: Iterable[Thing] = ()) -> None:
        self.all = tuple(things)
        self.listed: Sequence[Thing] = ()
        """Those that were just read out, in that order."""

    def after_listing(self, listed: Sequence[Thing]) -> Self:
        """The same things, and the same index."""
        vars(other := copy.copy(self)).update(listed=listed, _holders=self._holders, _by_kind=self._by_kind)
        return other

    def named(self, words: str, kind: str = "") -> Naming:
        """By a name, part of one, another form of its words, an age ("my oldest") or a place among the listed."""
        language, said = current(), folded(words)
        if found := self.with_stems(stems(said), kind):
            return found
        if not kind or not (every := self._by_kind.get(kind)):
            return Naming([])
        padding = language.words["determiners"] | language.words["stand_ins"] | set(folded(every[0].spelt_out("")))
        said = [word for word in said if word not in padding]
        if (age := language.data["ages"].get(" ".join(said))) is not None:
            return Naming([every[age]], 1)
        if (place := language.data["places"].get(" ".join(said))) is not None:
            listed = [thing.argument for thing in self.listed if thing.kind == kind]
            at_place = listed[place:][:1] if listed[1:] or place < 0 else []  # One alone is not "the first".
            return Naming([thing for thing in every if thing.argument in at_place], len(at_place))
        return self.with_stems(stems(said), kind) or Naming([])

    def with_stems(self, said: frozenset[str], kind: str = "") -> Naming | None:
        """Those with a name that holds all of these stems. Any whose whole name it is hide the rest."""
        fits = [(len(said) / len(name), thing) for name, thing in self._holding(said) if kind in ("", thing.kind)]
        if not fits:
            return None
        best = max(share for share, _ in fits)
        return Naming([*dict.fromkeys(thing for share, thing in fits if best < 1 or share == 1)], best)

    def kinds_holding(self, said: frozenset[str]) -> set[str]:
        """The kinds of the things with a name that holds all of these stems."""
        return {thing.kind for _, thing in self._holding(said)}

    def _holding(self, said: frozenset[str]) -> list[tuple[frozenset[str], Thing]]:
        rarest = min((self._holders.get(one, ()) for one in said), key=len, default=())
        return [(name, thing) for name, thing in rarest if said <= name]

    @property
    def last_talked_of(self) -> list[Thing]:
        """The listed things as they are now. A mention may have only their values."""
        meant = {(thing.kind, thing.argument) for thing in self.listed}
        return [thing for thing in self.all if meant and (thing.kind, thing.argument) in meant]

    def moment(self, words: str) -> datetime | None:
        """When the thing that the words name next happens. None if they name none, or differently named ones."""
        things = (self.last_talked_of if words.lower() in current().words["pronouns"] else []) or self.named(
            words
        ).things
        timed = [thing for thing in things if thing.at]
        for kind in () if timed else [kind for kind, every in self._by_kind.items() if any(one.at for one in every)]:
            timed += [thing for thing in self.named(words, kind).things if thing.at]
        if len({thing.name for thing in timed}) != 1:
            return None
        return min((thing.at for thing in timed if thing.at), key=datetime.timestamp)

    @cached_property
    def _by_kind(self) -> dict[str, list[Thing]]:
        by_kind = defaultdict(list)
        for thing in self.all:
            by_kind[thing.kind].append(thing)
        return by_kind

    @cached_property
    def _holders(self) -> dict[str, list[tuple[frozenset[str], Thing]]]:
        holders, language = defaultdict(list), current()
        for thing in self.all:
            for name in {_stems_of(name, language) for name in (thing.name, *thing.aliases)}:
                for one in name:
                    holders[one].append((name, thing))
        return holders


def stems(words: Iterable[str]) -> frozenset[str]:
    """Of those words that can tell two things apart."""
    small = current().words["small"]
    return frozenset(stem(word) for word in words if word not in small)


@lru_cache(10_000)
def _stems_of(name: str, language: Language) -> frozenset[str]:
    return stems(folded(name))


def named(words: str, things: Iterable[Thing]) -> list[Thing]:
    """Those of the things, all of one kind, that the words name. It is how a `Slot` of that kind finds them."""
    among = Things(things)
    return among.after_listing(among.all).named(words, among.all[0].kind if among.all else "").things


NOTHING = Things()
_known = ContextVar[Things]("things")


def known() -> Things:
    """The things that were offered for the request that is being read."""
    return _known.get(NOTHING)


@contextmanager
def knowing(things: Things) -> Iterator[None]:
    token = _known.set(things)
    try:
        yield
    finally:
        _known.reset(token)
