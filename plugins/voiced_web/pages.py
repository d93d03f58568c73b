"""Searching the web, and reading a page."""

import asyncio
import os
import re
from typing import Annotated, Any

from voiced import Context, Slot, VoicedError, tool
from voiced_web.fetching import Answer, HTTPError, fetch, fetch_json
from voiced_web.locale import say

RESULTS = 4
LONGEST_HTML = 2**20
"""Extraction cannot be interrupted, and only the start of an article is used."""
ADDRESS = re.compile(r"(?i)https?://\S+|([a-z0-9-]+\.)+(com|org|net|edu|gov|info|dev|app|(?!md|py|sh|js)\w\w)(/\S*)?")
"""Not "report.pdf"."""


@tool(effect="reads", untrusted=True, risky=True)
async def search_web(context: Context, query: str) -> str:
    """Search the web. Returns titles, addresses and extracts."""
    found = await _search(query, context.settings)
    lines = [f"- [{_plain(title)}](<{url}>): {_plain(extract)}" for title, url, extract in found[:RESULTS]]
    return "\n".join(lines) or say("nothing-found")


@tool(effect="reads", untrusted=True, risky=True)
async def read_page(
    context: Context, url: Annotated[str, Slot(lambda text: text if ADDRESS.fullmatch(text) else None)]
) -> str:
    """Get the article text of a web page."""
    settings = context.settings
    answer = await fetch(url if "://" in url else f"https://{url}", settings.timeout_seconds, settings.allowed_networks)
    if "html" in answer.kind:
        text = await asyncio.to_thread(_article, answer)
    elif answer.kind.startswith("text/"):
        text = await asyncio.to_thread(answer.text)
    else:
        raise VoicedError(say("not-text", kind=answer.kind))
    return text.strip() or say("no-text")


async def _search(query: str, settings: Any) -> list[tuple[str, str, str]]:
    seconds, key = (
        settings.timeout_seconds,
        settings.serper_api_key.get_secret_value() or os.environ.get("SERPER_API_KEY"),
    )
    try:
        if settings.searxng_url:
            url = settings.searxng_url.rstrip("/").removesuffix("/search") + "/search"
            found = await fetch_json(url, seconds, params={"q": query, "format": "json"})
            return [(one.get("title"), one["url"], one.get("content")) for one in found.get("results", [])]
        if key:
            request = {"json": {"q": query}, "headers": {"X-API-KEY": key}, "allow_redirects": False}
            found = await fetch_json(settings.serper_url, seconds, **request)
            return [(one.get("title"), one["link"], one.get("snippet")) for one in found.get("organic", [])]
    except HTTPError as error:
        fix = "Add json to search.formats in SearXNG's settings." if settings.searxng_url else "Check the Serper key."
        raise VoicedError(f"{error} {fix}" if error.status in (401, 403) else str(error)) from None
    raise VoicedError("No search provider is set. Set plugins.web.searxng_url, or plugins.web.serper_api_key.")


def _article(page: Answer) -> str:
    import trafilatura

    return trafilatura.extract(page.text()[:LONGEST_HTML], include_comments=False, fast=True) or ""


def _plain(text: str | None) -> str:
    return " ".join(re.sub(r"[][<>]", " ", text or "").split())
