"""Packages that only some users need, and so are installed on demand."""

import importlib
import re
import shlex
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from voiced.errors import VoicedError

CONSTRAINTS = Path(__file__).parent.parent / "constraints.txt"
"""It is there only in a checkout."""


def require_extra(extra: str, of: str = "voiced") -> None:
    """Raise `VoicedError`, with the command that installs them, if packages of a distribution's extra are missing."""
    if packages := missing(extra, of):
        raise VoicedError(f"The {extra} extra is not installed. Run: {shlex.join(_installer(packages))}")


def needs_aws(model: str) -> bool:
    """Whether litellm reaches this model through the aws extra: by its prefix, or by Bedrock's own `vendor.model`."""
    return bool(re.match(r"bedrock|sagemaker|[\w-]+\.[a-z][^/]*$", model))


def missing(extra: str, of: str = "voiced") -> list[str]:
    """The extra's requirements that are not installed."""
    try:
        extras = extras_of(of)
    except metadata.PackageNotFoundError:
        raise VoicedError(f"No package named {of} is installed, so its {extra} extra cannot be found.") from None
    if extra not in extras:
        raise VoicedError(f"{of} has no extra named {extra}. It has: {', '.join(extras) or 'none'}.")
    listed = (line.partition(";") for line in metadata.requires(of) or ())
    wanted = [one.strip() for one, _, marker in listed if re.search(rf"extra == ['\"]{re.escape(extra)}['\"]", marker)]
    return [one for one in wanted if not any(metadata.distributions(name=re.split(r"[^\w.-]", one)[0]))]


def extras_of(distribution: str = "voiced") -> list[str]:
    return metadata.metadata(distribution).get_all("Provides-Extra") or []


def install(extra: str) -> None:
    if packages := missing(extra):
        print(f"Installing the {extra} extra: {' '.join(packages)}", file=sys.stderr)
        subprocess.run(_installer(packages), stdout=sys.stderr)
        importlib.invalidate_caches()
        require_extra(extra)


def _installer(packages: list[str]) -> list[str]:
    uv = shutil.which("uv") or shutil.which("uv", path=CONSTRAINTS.with_name(".tools") / "bin")
    program = [uv, "pip", "install", "--python", sys.executable] if uv else [sys.executable, "-m", "pip", "install"]
    return [*program, *["--constraint", str(CONSTRAINTS)] * CONSTRAINTS.exists(), *packages]
