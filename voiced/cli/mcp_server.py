"""`voiced mcp`: an MCP server through which another program says things and asks questions."""

from importlib.metadata import version
from typing import Annotated, Any

import aiohttp
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp_types import ToolAnnotations
from pydantic import BaseModel, Field

from voiced.cli.client import GONE, NOT_RUNNING
from voiced.paths import socket_path

INSTRUCTIONS = (
    "Speaks to the user at their desk, who may not be looking at the screen. Use it when long work has ended, or when"
    " you need a decision. Write one or two plain sentences in the user's language, with no code, paths or addresses."
)
HARMLESS = ToolAnnotations(destructive_hint=False, open_world_hint=False)

Wait = Annotated[int, Field(ge=0, le=3600, description="How long to wait if the user is busy or away.")]


class Answer(BaseModel):
    answer: str | None = Field(
        description="The user's words as transcribed, or null if they gave none. Null is no yes."
    )


def server(name: str = "") -> MCPServer:
    """`name` is said before each text. By default it is the one that the client gives itself."""
    made = MCPServer("voiced", instructions=INSTRUCTIONS, version=version("voiced"), log_level="ERROR")

    @made.tool(annotations=HARMLESS, structured_output=False)
    async def say(context: Context, text: str, wait_seconds: Wait = 30) -> str:
        """Say something aloud to the user, after your name. It returns once that is over."""
        said = await _post("/guest/say", name=name or _name_of(context), text=text, wait_seconds=wait_seconds)
        return "It was said." if said["finished"] else "The user cut it short."

    @made.tool(annotations=HARMLESS)
    async def ask(context: Context, question: str, wait_seconds: Wait = 30) -> Answer:
        """Ask the user one short question aloud, after your name, and get their spoken answer."""
        asked = await _post("/guest/ask", name=name or _name_of(context), text=question, wait_seconds=wait_seconds)
        return Answer(**asked)

    return made


def _name_of(context: Context) -> str:
    client = context.session.client_params
    return (client and (client.client_info.title or client.client_info.name)) or "MCP"


async def _post(route: str, **fields: object) -> Any:
    """Cancelling hangs up, and the daemon then takes the words back."""
    connector, no_limit = aiohttp.UnixConnector(str(socket_path())), aiohttp.ClientTimeout()
    try:
        async with aiohttp.ClientSession("http://voiced", connector=connector, timeout=no_limit) as daemon:
            answer = await (await daemon.post(route, json=fields)).json()
    except aiohttp.ClientError as error:
        raise ToolError(NOT_RUNNING if isinstance(error, aiohttp.ClientConnectorError) else GONE) from None
    if "error" in answer:
        raise ToolError(answer["error"])
    return answer
