"""The words in a line of Markdown."""

import re

import emoji
from markdown_it import MarkdownIt

from voiced.language import current

PARSER = MarkdownIt("commonmark").enable("strikethrough")
BLOCK_MARKS = re.compile(r"^(\s*(>|#{1,6}\s|[-*+•]\s|\d{1,3}[.)]\s|\[[ xX]\]\s))+")
URL = re.compile(r"\b(?:https?://(?:www\.)?|www\.)([\w-]+(?:\.[\w-]+)*)(?:[:/?#]\S*[^\s.,;:!?)])?/?", re.IGNORECASE)


def plain_words(markdown: str) -> str:
    line = BLOCK_MARKS.sub("", markdown).strip()
    if line.startswith("|"):
        line = ", ".join(filter(None, (cell.strip(" :-") for cell in line.split("|"))))
    line = re.sub(r"(?<=\d) ?\* ?(?=\d)", " × ", line)
    tokens = PARSER.parseInline(line)[0].children or []
    text = "".join(_words(token.type, token.content) for token in tokens)
    text = URL.sub(lambda url: url[1].replace(".", _said(".")), emoji.replace_emoji(text, " "))
    return re.sub(r"[*`]|~~", "", text).replace("_", " ")  # Marks whose partner is in another sentence.


def _said(mark: str) -> str:
    return f" {current().data['speech']['marks'][mark]} "


def _words(kind: str, content: str) -> str:
    if kind == "code_inline":  # It may be what the user is asked to agree to, so no part of it is left out.
        content = re.sub(r"(?i)\bhttps?://(www\.)?", "", content)
        return re.sub(r"[*~/|]|(?<=[^\W\d])[.?](?=\w)", lambda mark: _said(mark[0]), content)
    if kind in ("text", "image"):
        return content
    return " " if kind.endswith("break") or kind == "html_inline" else ""
