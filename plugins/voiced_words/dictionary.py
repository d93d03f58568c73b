"""Reads the dictionary in the language's folder, which `scripts/dictionary.py` writes."""

import json
import unicodedata
import zipfile
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voiced_words.locale import locale

Entry = list[str] | str
"""A word's senses, or the word that it is a form of."""


def meanings(word: str) -> tuple[str, list[str]] | None:
    """The word that it is a form of, and that one's senses."""
    word = word.casefold().replace("’", "'")
    regular = [word.removesuffix(ending) + base for ending, base in locale.words["endings"] if word.endswith(ending)]
    for form in (word, word.replace(" ", "-"), word.replace("-", " "), *regular):
        if isinstance(entry := _table(form).get(form), str):
            entry = _table(form := entry).get(form)
        if entry and isinstance(entry, list):
            return form, entry
    return None


def spelling(word: str) -> str | None:
    """The word itself if it is known. Or else the one known word that it is a slip of, unless it may be a name."""
    if (folded := word.casefold()) in (table := _table(folded)):
        return word
    near = process.extract(folded, [*table], scorer=OSA.distance, score_cutoff=1 + (len(word) > 7), limit=2)
    is_clear = near and len(word) > 4 and word.islower() and (not near[1:] or near[1][1] > near[0][1])
    return near[0][0] if is_clear else None


def table_for(word: str) -> str:
    """Words are kept by their first two letters, which a slip seldom changes."""
    return f"{unicodedata.normalize('NFKD', word).encode('ascii', 'ignore')[:2].hex() or 'other'}.json"


def _table(word: str) -> dict[str, Entry]:
    return _read(locale.code, table_for(word))


@lru_cache(4)
def _read(language: str, name: str) -> dict[str, Entry]:
    if not (file := locale.folder / "dictionary.zip").is_file():
        return {}
    with file.open("rb") as content, zipfile.ZipFile(content) as archive:
        return dict(json.loads(archive.read(name))) if name in archive.NameToInfo else {}
