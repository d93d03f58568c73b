"""Byte-compiles the parts of other packages that voiced imports, so that a command's first run is as quick as its next.

Compiling every module would take 200 MB, and most are never imported.
"""

import ast
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[1]
SKIPPED = ("voiced", "litellm", "openai", "elevenlabs")
"""Our own modules, which compileall does, and large clients that the default settings never load."""

sys.dont_write_bytecode = False
for file in (*ROOT.glob("voiced/**/*.py"), *ROOT.glob("plugins/**/*.py")):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                module = getattr(node, "module", None) or alias.name
                if not module.startswith(SKIPPED):
                    with suppress(Exception):  # An extra that is not installed, or another system's package.
                        __import__(module, fromlist=[alias.name])
