"""What a tool is, what it can reach, and the tools of MCP servers."""
