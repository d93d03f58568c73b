"""A real MediaWiki, a real Kiwix server and a ZIM file, each holding some pages of our own."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

MEDIAWIKI = Path("/usr/share/mediawiki")


@contextmanager
def mediawiki(folder, pages):
    """`pages` are files of wikitext, named by their titles. Yields the address of its api.php."""
    if not (MEDIAWIKI.is_dir() and shutil.which("kiwix-serve")):
        pytest.skip("MediaWiki and Kiwix are not installed")
    port, settings = _free_port(), folder / "LocalSettings.php"
    env = os.environ | {"MW_CONFIG_FILE": str(settings)}
    install = ["install.php", "--dbtype=sqlite", f"--dbpath={folder}", f"--confpath={folder}", "--scriptpath="]
    install += [f"--server=http://127.0.0.1:{port}", "--pass=only-for-this-test", "--extensions=Cite", "Wiki", "Admin"]
    for script, *arguments in (install, ["importTextFiles.php", *pages], ["rebuildtextindex.php"]):
        subprocess.run(["php", MEDIAWIKI / "maintenance" / script, *arguments], env=env, check=True, stdout=-1)
    with _serving(["php", "-d", "opcache.enable_cli=1", "-S", f"127.0.0.1:{port}", "-t", MEDIAWIKI], port, env):
        yield f"http://127.0.0.1:{port}/api.php"


def zim_file(file, wiki, titles):
    """Those pages of a MediaWiki, as it renders them."""
    from libzim.writer import Creator, Hint, Item, StringProvider

    class Page(Item):
        def __init__(self, title):
            super().__init__()
            asking = {"action": "parse", "page": title, "format": "json", "formatversion": 2}
            body = httpx.get(wiki, params=asking, trust_env=False).json()["parse"]["text"]
            self.title, self.html = title, f"<html><head><meta charset='utf-8'></head><body>{body}</body></html>"

        def get_path(self):
            return self.title.replace(" ", "_")

        def get_title(self):
            return self.title

        def get_mimetype(self):
            return "text/html"

        def get_contentprovider(self):
            return StringProvider(self.html)

        def get_hints(self):
            return {Hint.FRONT_ARTICLE: True}

    with Creator(file).config_indexing(True, "eng") as creator:
        for name, value in {"Title": "Pages", "Language": "eng", "Name": "pages", "Date": "2026-01-01"}.items():
            creator.add_metadata(name, value)
        for title in titles:
            creator.add_item(Page(title))
    return file


@contextmanager
def kiwix(file):
    with _serving(["kiwix-serve", "--address=127.0.0.1", f"--port={(port := _free_port())}", file], port):
        yield f"http://127.0.0.1:{port}"


@contextmanager
def _serving(command, port, env=None):
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None and not _is_open(port):
                time.sleep(0.05)
            assert server.poll() is None, f"{command[0]} did not start"
            yield
        finally:
            server.kill()


def _is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
