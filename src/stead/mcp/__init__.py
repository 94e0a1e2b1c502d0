"""The MCP server: actions and queries as tools, over HTTP and stdio."""
