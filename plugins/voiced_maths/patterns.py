"""The regular expressions in a language's `words.toml`. `%name%` stands for an entry of its `[patterns]`."""

import re
import unicodedata
from functools import cache

from voiced_maths.locale import locale


def pattern(template: str) -> re.Pattern[str]:
    """It ignores case, and an accent may be left off. A name that the language lacks matches nothing."""
    return _compiled(template, locale.code)


def words(template: str) -> re.Pattern[str]:
    """It matches only whole words."""
    return pattern(rf"(?:(?<!\w)|(?!\w))(?:{template})(?:(?!\w)|(?<!\w))")


def rewritten(table: str, text: str) -> str:
    """With each of a table's patterns replaced, in order."""
    for said, meant in locale.words.get(table, {}).items():
        text = re.sub("  +", " ", words(said).sub(meant, text)).strip()
    return text


def bare(text: str) -> str:
    """Without case, accents or hyphens, to look it up."""
    letters = unicodedata.normalize("NFKD", re.sub(r"[-'’]", " ", text).casefold())
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


@cache
def _compiled(template: str, code: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"[à-ÿ]", _with_or_without_accent, _written_out(template)), re.IGNORECASE)


def _written_out(template: str) -> str:
    named = locale.words["patterns"]
    return re.sub(r"%([a-z_]+)%", lambda name: f"(?:{_written_out(named.get(name[1], '(?!)'))})", template)


def _with_or_without_accent(letter: re.Match[str]) -> str:
    has_two_dots = unicodedata.normalize("NFD", letter[0]).endswith("\N{COMBINING DIAERESIS}")
    return f"(?:{letter[0]}|{bare(letter[0])}{'e?' * has_two_dots})"
