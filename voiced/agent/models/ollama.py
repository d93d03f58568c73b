"""Finds a running Ollama, for `voiced setup`."""

import os

import httpx

from voiced.config.schema import LLM

USUAL = "http://localhost:11434"


def address(llm: LLM) -> str:
    if llm.model.startswith("ollama") and llm.api_base:
        return llm.api_base
    if not (host := os.environ.get("OLLAMA_HOST", "").replace("0.0.0.0", "localhost").rstrip("/")):
        return USUAL
    return host if "://" in host else f"http://{host}" + ":11434" * (":" not in host)


def models(server: str) -> list[str]:
    """None if it does not answer."""
    try:
        listed = httpx.get(f"{server}/api/tags", timeout=2, trust_env=False).json()["models"]
        return [str(model["name"]) for model in listed if "embed" not in model["name"]]
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, LookupError, TypeError):
        return []
