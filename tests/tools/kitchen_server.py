"""An MCP server on the official SDK. With a port as its argument it serves streamable HTTP."""

import os
import sys

from mcp.server import MCPServer
from mcp_types import ToolAnnotations

server = MCPServer("kitchen")


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def whoami() -> str:
    """The process, and a variable that it was given."""
    return f"{os.getpid()} {os.environ.get('FLAVOUR')}"


@server.tool()
def divide(a: int, b: int) -> float:
    return a / b


if sys.argv[1:]:
    server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
else:
    server.run()
