"""The question that is asked before a call which the user may not have meant."""

import asyncio
from collections.abc import Mapping
from typing import Any

from voiced.agent.core import AgentCore
from voiced.errors import VoicedError
from voiced.plugins.plugin import Plugin
from voiced.tools.builtin import BuiltinTool
from voiced.tools.context import Context
from voiced.tools.signature import wanted
from voiced.tools.tool import ToolSpec


async def proposal(
    spec: ToolSpec, plugin: Plugin, arguments: Mapping[str, Any], context: Context, plain: str, agent: AgentCore
) -> str:
    """The tool's own question, or else the `plain` one. Empty if the tool says that this call needs none.

    Raises the tool's `VoicedError`, if it refuses the call.
    """
    if function := spec.tool.proposal:
        try:
            offered = spec.signature.check(dict(arguments)) | {"context": context}
            if isinstance(spec.tool, BuiltinTool):
                offered["asking_agent"] = agent
            async with asyncio.timeout(spec.tool.timeout):
                question = await plugin.thread.call(function, wanted(function, offered))
            return "" if question is False else str(question or plain)
        except VoicedError:
            raise
        except ValueError:  # An argument is still missing.
            pass
        except Exception as error:
            plugin.note_fault(f"{spec.name}'s proposal", error)
    return plain
