"""The larger models, which are downloaded only on request. Only the converted copy of each is kept."""

import shutil
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name

from voiced.errors import VoicedError
from voiced.paths import models_path
from voiced.weights import folders
from voiced.weights.cache import CONVERTERS
from voiced.weights.integrity import RECORD
from voiced.weights.pins import HASHES, REVISIONS


@dataclass(frozen=True)
class LargeModel:
    """Sizes are in GB."""

    name: str
    repository: str
    purpose: str
    download: float
    disk: float
    least_memory: float
    languages: Collection[str]
    converter: str
    """The function that fills a folder from the downloaded files."""
    version: str = folders.FIRST_VERSION
    """Raise it when the converter's output changes."""

    @property
    def folder(self) -> Path:
        return folders.folder_of(self.repository)

    @property
    def is_downloaded(self) -> bool:
        """A quick look, which does not read the files."""
        return (self.folder / RECORD).exists()

    @property
    def cost(self) -> str:
        return f"It is a download of {self.download:.1f} GB, and keeps {self.disk:.1f} GB."

    @property
    def is_being_fetched(self) -> bool:
        return folders.is_being_made(self.folder)

    @property
    def fetched(self) -> float:
        """The share of an unfinished download that has arrived."""
        return folders.size_of(folders.scratch_of(self.folder)) / 1e9 / self.download

    def checked_folder(self) -> Path:
        """Never downloads."""
        if folders.version_of(self.folder) != self.version:
            raise VoicedError(f"{self.folder} is damaged or out of date. Run `voiced models get {self.name}`.")
        return self.folder

    def get(self) -> None:
        """Download and convert it, unless that is done. An earlier try is continued."""
        folders.cached(self.repository, self._fetch, self.version)

    def _fetch(self, scratch: Path, target: Path) -> None:
        from voiced.weights import DownloadError
        from voiced.weights.hub import Repository

        needed = self.download * (1 - self.fetched) + self.disk
        if (free := shutil.disk_usage(models_path()).free / 1e9) < needed:
            raise DownloadError(
                f"{self.name} needs {needed:.1f} GB in {models_path()}, which has {free:.1f}. Free some."
            )
        files = list(HASHES[self.repository])
        Repository(self.repository, REVISIONS[self.repository], files[0]).download(files, scratch)
        resolve_name(self.converter)(scratch, target)


PARAKEET = LargeModel(
    "parakeet",
    "nvidia/parakeet-tdt-0.6b-v3",
    "hears with half the errors",
    download=2.51,
    disk=0.64,
    least_memory=5,
    languages="bg cs da de el en es et fi fr hr hu it lt lv mt nl pl pt ro ru sk sl sv uk".split(),
    converter="voiced.weights.parakeet:convert",
)
PARAKEET_REACH = 320
"""The most frames that can attend to each other in its converted copy."""
SMOLLM3 = LargeModel(
    "smollm3",
    "HuggingFaceTB/SmolLM3-3B",
    "answers, explains, rewrites and translates",
    download=6.17,
    disk=2.2,
    least_memory=7,
    languages="de en es fr it pt".split(),
    converter="voiced.weights.llama:convert",
    version=str(CONVERTERS["llama"]),
)
LARGE = [PARAKEET, SMOLLM3]
