"""Writes the words skill's English dictionary, from Debian's wordnet-base, wamerican and wbritish.

It is a zip of small JSON tables, so that a look-up reads only one. Each word has its commonest senses, or the word that
it is a form of, or nothing if only its spelling is known.
"""

import json
import re
import zipfile
from collections import Counter, defaultdict
from pathlib import Path

from voiced_words.dictionary import table_for

WORDNET, TARGET = Path("/usr/share/wordnet"), Path(__file__).parents[1] / "plugins/voiced_words/locale/en"
PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}
"""With their numbers in a sense's key."""
SENSES = 2


def rows(name: str) -> list[str]:
    return [line for line in (WORDNET / name).read_text().splitlines() if not line.startswith(" ")]


uses = Counter()
for key, number, count in map(str.split, rows("cntlist.rev")):
    uses[key.partition("%")[0], key.partition("%")[2][0], int(number)] = int(count)

senses, entries = defaultdict(list), {}
for part, numbers in PARTS.items():
    is_a_name = re.compile(r" @i \d")
    glosses = {line[:8]: line.partition("| ")[2] for line in rows(f"data.{part}") if not is_a_name.search(line)}
    for word, _, count, *rest in map(str.split, rows(f"index.{part}")):
        for number, offset in enumerate(rest[-int(count) :], 1):
            if gloss := re.split(r'[;:,]? *"', glosses.get(offset, ""))[0].strip(" ;"):
                senses[word].append((-sum(uses[word, one, number] for one in numbers), number, gloss))
    entries |= {
        form.replace("_", " "): base.replace("_", " ") for form, base, *_ in map(str.split, rows(f"{part}.exc"))
    }
for word, found in senses.items():
    if word.count("_") < 3:
        entries[word.replace("_", " ")] = [gloss for *_, gloss in sorted(found, key=lambda one: one[:2])[:SENSES]]
for name in ("american-english", "british-english"):
    entries = {
        word.lower(): [] for word in Path("/usr/share/dict", name).read_text().split() if "'" not in word
    } | entries

tables = defaultdict(dict)
for word in sorted(entries):
    tables[table_for(word)][word] = entries[word]
with zipfile.ZipFile(TARGET / "dictionary.zip", "w") as archive:
    for name, table in sorted(tables.items()):
        archive.writestr(zipfile.ZipInfo(name), json.dumps(table, separators=",:"), zipfile.ZIP_BZIP2)
notices = [Path(f"/usr/share/doc/{package}/copyright").read_text() for package in ("wordnet-base", "wamerican")]
(TARGET / "dictionary.licence").write_text("\n\n".join(notices))
