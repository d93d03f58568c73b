"""Searches Wikipedia or a copy of it, and reads a page's sentences: through MediaWiki, Kiwix or a ZIM file."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import lru_cache
from ipaddress import ip_address
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

from voiced import VoicedError, parse, require_extra
from voiced_web.fetching import HTTPError, fetch, fetch_json
from voiced_web.locale import locale, say

RESULTS, LARGEST_PAGE, MOST_SENTENCES = 6, 10 * 2**20, 1500
CLUTTER = "//sup[contains(@class, 'ref')] | //style | //script | //*[contains(@class, 'editsection')]"
CLUTTER += " | //a[starts-with(@title, 'Template:')] | //*[contains(@class, 'IPA') or contains(@class, 'noexcerpt')]"
PROSE = "//p | //li[not(ancestor::table or ancestor::nav or ancestor::ol[contains(@class, 'references')] or .//li)]"


class Hit(NamedTuple):
    title: str
    address: str
    """What its encyclopedia fetches it by."""


class Sentence(NamedTuple):
    text: str
    opens_a_paragraph: bool


class Encyclopedia(ABC):
    name: str
    """What a reply calls it."""
    is_local = True

    @abstractmethod
    async def search(self, words: str) -> list[Hit]:
        """The pages that hold all of them, the best first."""

    @abstractmethod
    async def html(self, hit: Hit) -> str: ...

    async def sentences(self, hit: Hit) -> list[Sentence]:
        return await asyncio.to_thread(_sentences, await self.html(hit))


def configured(settings: Any) -> Encyclopedia:
    if not settings.kiwix:
        return MediaWiki(settings.wikipedia_url or locale.words["wikipedia"], settings.timeout_seconds)
    is_a_server = settings.kiwix.lower().startswith(("http://", "https://"))
    return Kiwix(settings.kiwix, settings.timeout_seconds) if is_a_server else Zim(Path(settings.kiwix).expanduser())


class Server(Encyclopedia):
    def __init__(self, url: str, seconds: float) -> None:
        self._url, self._seconds, host = url, seconds, urlsplit(url).hostname or ""
        self.name = "Wikipedia"
        try:
            self.is_local = host == "localhost" or ip_address(host).is_loopback
        except ValueError:
            self.is_local = False
        self.host = "Wikipedia" if host.endswith(".wikipedia.org") else host


class MediaWiki(Server):
    async def search(self, words: str) -> list[Hit]:
        asking = {"action": "query", "list": "search", "srsearch": words, "srlimit": RESULTS, "srprop": ""}
        titles = "|".join({words, words.title(), words.capitalize()})
        found = (await self._ask(asking | {"srwhat": "text", "titles": titles, "redirects": 1})).get("query", {})
        named = [page for page in found.get("pages", []) if page.get("pageid")]
        return [Hit(page["title"], page["title"]) for page in [*named, *found.get("search", [])]]

    async def html(self, hit: Hit) -> str:
        found = await self._ask({"action": "parse", "page": hit.address, "prop": "text", "redirects": 1})
        return str(found.get("parse", {}).get("text", ""))

    async def _ask(self, parameters: dict[str, Any]) -> dict[str, Any]:
        url = self._url if self._url.endswith(".php") else f"{self._url.rstrip('/')}/api.php"
        form = {"format": "json", "formatversion": 2}
        found = await fetch_json(url, self._seconds, params=parameters | form, largest=LARGEST_PAGE)
        if (error := found.get("error")) and error.get("code") != "missingtitle":
            raise VoicedError(say("wiki-refused", host=self.host, reason=str(error.get("info"))[:200]))
        return found


class Kiwix(Server):
    async def search(self, words: str) -> list[Hit]:
        from lxml import etree

        url, asking = f"{self._url.rstrip('/')}/search", {"pattern": words, "format": "xml", "pageLength": RESULTS}
        try:
            feed = etree.fromstring((await fetch(url, self._seconds, params=asking)).body, _parser())
        except (HTTPError, etree.XMLSyntaxError) as error:
            raise VoicedError(f"{self._url} cannot search ({error}). Check plugins.web.kiwix, and its index.") from None
        links = {urljoin(url, item.findtext("link") or ""): item.findtext("title") or "" for item in feed.iter("item")}
        return [Hit(title, link) for link, title in links.items() if urlsplit(link)[:2] == urlsplit(url)[:2]]

    async def html(self, hit: Hit) -> str:
        return (await fetch(hit.address, self._seconds, largest=LARGEST_PAGE)).text()


class Zim(Encyclopedia):
    name = "Wikipedia"

    def __init__(self, file: Path) -> None:
        require_extra("zim")
        self._file = file

    async def search(self, words: str) -> list[Hit]:
        from libzim.search import Query, Searcher

        archive = _archive(self._file)
        paths = Searcher(archive).search(Query().set_query(words)).getResults(0, RESULTS)
        return [Hit(archive.get_entry_by_path(path).title, path) for path in paths]

    async def html(self, hit: Hit) -> str:
        return bytes(_archive(self._file).get_entry_by_path(hit.address).get_item().content).decode(errors="replace")


@lru_cache(1)
def _archive(file: Path) -> Any:
    from libzim.reader import Archive

    try:
        archive = Archive(file)
    except RuntimeError as error:
        raise VoicedError(f"Cannot open {file} ({error}). Set plugins.web.kiwix to a whole ZIM file.") from None
    if not archive.has_fulltext_index:
        raise VoicedError(f"{file} has no search index. Set plugins.web.kiwix to a ZIM file that has one.")
    return archive


def _parser() -> Any:
    from lxml import etree

    return etree.XMLParser(resolve_entities=False)


def _sentences(html: str) -> list[Sentence]:
    import lxml.html

    page = lxml.html.fromstring(f"<div>{html}</div>")
    for element in page.xpath(CLUTTER):
        element.drop_tree()
    paragraphs = (" ".join(element.text_content().split()) for element in page.xpath(PROSE))
    return [sentence for text in paragraphs for sentence in _split(text)][:MOST_SENTENCES]


def _split(paragraph: str) -> Iterator[Sentence]:
    """Only whole sentences: a table of contents or a list of links has none."""
    for place, text in enumerate(parse.sentences(paragraph)):
        if re.search(r"[.!?][\"”’)]*$", text) and " " in text:
            yield Sentence(text, not place)
