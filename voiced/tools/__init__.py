"""What a tool is, how a sentence finds one, and the tools of MCP servers."""
