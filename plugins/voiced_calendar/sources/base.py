"""What every source does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from voiced import TransientError, VoicedError
from voiced_calendar.locale import say

LARGEST = 50 * 2**20
SECONDS = 30
USER_AGENT = "Mozilla/5.0 (X11; Linux x86_64) Chrome/139.0.0.0 voiced"
"""Outlook serves its calendars only to what looks like a browser."""
THREAD = "calendar"
"""The name of the threads that read sources."""


class Source(ABC):
    """Its methods block, and raise `VoicedError`."""

    name: str
    """For the log, the doctor and undo records. It holds no secret."""
    identity = ""
    """What tells its copy from any other source's."""
    remote = False
    # The rest is known once it has been read.
    missed: Sequence[str] = ()
    """The names of its files or calendars that could not be read."""
    addresses: frozenset[str] = frozenset()
    """Those that a server knows the user by."""
    sends_mail = False
    """Whether it tells the people in a meeting of each change, as in RFC 6638."""

    @property
    def called(self) -> str:
        """What the user is told."""
        return self.name

    def has_changed(self) -> bool:
        """Whether it is known at a glance to differ from what was last read."""
        return False

    @abstractmethod
    def read(self) -> dict[str, bytes]:
        """Each document, by its name."""

    @abstractmethod
    def can_write(self, document: str | None = None) -> bool:
        """Whether that document can be changed or, with none, whether an event can be added."""

    @abstractmethod
    def place_for(self, uid: str) -> str:
        """The document that a new event belongs in."""

    @abstractmethod
    def edit(self, document: str, change: Callable[[bytes], bytes]) -> bytes:
        """Apply the change to the document as it is now, unless someone writes in between. Returns what is stored."""

    def shortened(self, document: str) -> str:
        """Its name without the source's own address, which is a secret and so cannot be stored."""
        return document

    def lengthened(self, document: str) -> str:
        """The reverse. A name that is whole already stays as it is."""
        return document

    def check_size(self, size: int) -> None:
        if size > LARGEST:
            raise VoicedError(f"The calendar {self.name} is over my limit of {LARGEST // 2**20} MB. Export less of it.")


class Trouble(TransientError):
    """Worded only when it is told, since a source is read in the background, in no turn's language."""

    def __init__(self, message: str, source: Source, **values: object) -> None:
        super().__init__(message)
        self._message, self._source, self._values = message, source, values

    def __str__(self) -> str:
        return say(self._message, calendar=self._source.called, **self._values)


class Conflict(VoicedError):
    def __init__(self) -> None:
        super().__init__(say("changed-elsewhere"))
