"""The larger models, kept apart from the contributor's own cache, which they would otherwise take over."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from voiced.paths import models_path


class SpareCache:
    def __init__(self, store):
        self._store = store

    def add(self, model):
        """As if it had just been downloaded. The first time, it is."""
        with patch.dict(os.environ, XDG_CACHE_HOME=str(self._store)):
            model.get()
            files = sorted(model.folder.iterdir(), reverse=True)  # Its record comes last.
        model.folder.mkdir()
        for file in files:
            (model.folder / file.name).symlink_to(file)


@contextmanager
def spare_cache():
    """A cache that starts with links to the small models."""
    from voiced.weights.large import LARGE

    usual, large = models_path(), [model.folder for model in LARGE]
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, XDG_CACHE_HOME=folder):
        models_path().mkdir(parents=True)
        for model in {*usual.glob("[!.]*")} - {*large}:
            Path(models_path(), model.name).symlink_to(model)
        yield SpareCache(usual.parent / "for-tests")
