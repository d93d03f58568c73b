"""An always-on desktop voice assistant. These names are the public API: all that a plugin may import."""

import importlib
import os
from typing import TYPE_CHECKING

# Our dependencies read these as they are imported. None may phone home or load a stray `.env`.
_LIBRARY_SETTINGS = {
    "ORT_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "LITELLM_MODE": "PRODUCTION",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "OPENBLAS_NUM_THREADS": "1",  # NumPy's idle pool would spin on the cores that inference needs.
}
_LIBRARY_SETTINGS = {name: value for name, value in _LIBRARY_SETTINGS.items() if name not in os.environ}
os.environ.update(_LIBRARY_SETTINGS)

if TYPE_CHECKING:
    from voiced import events, files, parse
    from voiced.backends import (
        LiveTranscript,
        Model,
        ModelRequest,
        Phrase,
        Synthesizer,
        ToolCall,
        Transcriber,
        Transcript,
        Usage,
        WakeDetector,
        Word,
    )
    from voiced.config import Config
    from voiced.config.environment import user_environment
    from voiced.errors import TransientError, VoicedError
    from voiced.extras import require_extra
    from voiced.hookspecs import hookimpl
    from voiced.language import formats
    from voiced.language.locale import Locale
    from voiced.language.things import Thing
    from voiced.library.agent import Agent
    from voiced.library.worker import Worker
    from voiced.plans import Instruction
    from voiced.response import Response, Retry, ToolResult
    from voiced.routines.routine import Routine
    from voiced.routines.steps import Guardrail, Step, call, check, do, run, say
    from voiced.tools.context import Context
    from voiced.tools.controls import SpokenLine
    from voiced.tools.errands import Errand
    from voiced.tools.tool import Duration, Slot, Tool, tool

__all__ = [
    "Agent",
    "Config",
    "Context",
    "Duration",
    "Errand",
    "Guardrail",
    "Instruction",
    "LiveTranscript",
    "Locale",
    "Model",
    "ModelRequest",
    "Phrase",
    "Response",
    "Retry",
    "Routine",
    "Slot",
    "SpokenLine",
    "Step",
    "Synthesizer",
    "Thing",
    "Tool",
    "ToolCall",
    "ToolResult",
    "Transcriber",
    "Transcript",
    "TransientError",
    "Usage",
    "VoicedError",
    "WakeDetector",
    "Word",
    "Worker",
    "call",
    "check",
    "do",
    "events",
    "files",
    "formats",
    "hookimpl",
    "parse",
    "require_extra",
    "run",
    "say",
    "tool",
    "user_environment",
]

_HOMES = (
    "errors",
    "extras",
    "response",
    "backends",
    "language.locale",
    "language.things",
    "config",
    "config.environment",
    "tools.controls",
    "tools.context",
    "tools.tool",
    "routines.steps",
    "routines.routine",
    "plans",
    "hookspecs",
    "library.agent",
    "library.worker",
)
"""The modules that define the public names, the quickest to import first."""
_MODULES = {"events": "events", "files": "files", "formats": "language.formats", "parse": "parse"}


def __getattr__(name: str) -> object:
    """Import on first use, so that a command bound to a hotkey starts at once."""
    if name in _MODULES:
        return importlib.import_module(f"voiced.{_MODULES[name]}")
    if name not in __all__:
        raise AttributeError(f"module 'voiced' has no attribute {name!r}")
    homes = (importlib.import_module(f"voiced.{home}") for home in _HOMES)
    return next(getattr(home, name) for home in homes if hasattr(home, name))
