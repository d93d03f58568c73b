"""Downloads from Hugging Face by file name, so that no listing of a repository is needed.

The client's own `hf_hub_download` throws a partial file away, so this joins its lower-level calls to resume one.
"""

import hashlib
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from huggingface_hub import HfFileMetadata, get_hf_file_metadata, hf_hub_url, try_to_load_from_cache
from huggingface_hub.errors import HfHubHTTPError, RepositoryNotFoundError
from huggingface_hub.file_download import http_get
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from voiced.errors import VoicedError
from voiced.weights import DownloadError
from voiced.weights.pins import HASHES, REVISIONS, sha256


class Repository:
    """One revision of a model's repository."""

    def __init__(self, name: str, revision: str, key_file: str) -> None:
        """If a pinned revision lacks `key_file`, only files whose content is known to be that revision's are taken.

        An owner can rewrite history, and a mirror may keep none.
        """
        self._name, self._revision = name, revision
        self._hashes: Mapping[str, str] | None = None
        if revision == REVISIONS.get(name) and key_file in HASHES[name] and not self.has(key_file):
            self._revision, self._hashes = "main", HASHES[name]

    def has(self, file: str) -> bool:
        return self._metadata(file) is not None

    def download(self, files: Iterable[str], folder: Path) -> None:
        """Put the files in the folder, as links into its `.parts`. What an earlier try left there is continued."""
        for file in files:
            if not (metadata := self._metadata(file)):
                raise VoicedError(f"{self._name} has no {file}. Check the name.")
            if not (link := folder / file).resolve().is_relative_to(folder.resolve()):
                raise VoicedError(f"{self._name} names a file outside itself, {file}. Choose another model.")
            # Named by its content, so that two versions of a file are never joined.
            part = folder / ".parts" / hashlib.sha256(f"{file} {metadata.etag}".encode()).hexdigest()
            for parent in (link.parent, part.parent):
                parent.mkdir(parents=True, exist_ok=True)
            self._complete(part, file, metadata)
            link.unlink(missing_ok=True)
            link.symlink_to(part.absolute())

    def _metadata(self, file: str) -> HfFileMetadata | None:
        if self._hashes is not None and file not in self._hashes:
            return None
        with self._explained():
            try:
                return get_hf_file_metadata(hf_hub_url(self._name, file, revision=self._revision))
            except HfHubHTTPError as error:
                if isinstance(error, RepositoryNotFoundError) or error.response.status_code != 404:
                    raise
                return None

    def _complete(self, part: Path, file: str, metadata: HfFileMetadata) -> None:
        revision = metadata.commit_hash or self._revision
        # The tag of a large file is its SHA-256.
        tag = metadata.etag if re.fullmatch(r"[0-9a-f]{64}", metadata.etag or "") else None
        self._check_pin(file, tag)
        held = try_to_load_from_cache(self._name, file, revision=revision)
        if tag and isinstance(held, str) and sha256(Path(held)) == tag:
            shutil.copyfile(held, part)  # Another program has downloaded it.
        with part.open("a+b") as content:
            if metadata.size is None or content.tell() > metadata.size:
                content.seek(0)
                content.truncate()
            with self._explained():
                http_get(
                    hf_hub_url(self._name, file, revision=revision),
                    content,
                    resume_size=content.tell(),
                    headers=build_hf_headers(),
                    expected_size=metadata.size,
                    displayed_filename=file,
                )
        digest = sha256(part)
        if tag and digest != tag:
            part.unlink()
            raise DownloadError(f"Could not download {self._name} ({file} arrived damaged). Try again.")
        self._check_pin(file, digest)

    def _check_pin(self, file: str, digest: str | None) -> None:
        if self._hashes and digest and digest != self._hashes[file]:
            raise VoicedError(
                f"Could not download {self._name}: the server lacks revision {REVISIONS[self._name][:7]}, and its"
                f" latest {file} is a different file. Upgrade voiced, or unset HF_ENDPOINT if that names a mirror."
            )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # The hub client raises its own errors, its HTTP library's and OSError.
            reason = str(error).strip().partition("\n")[0].rstrip(".")
            raise DownloadError(
                f"Could not download {self._name} ({reason}). Check the name, the network and the disk's space."
            ) from error
