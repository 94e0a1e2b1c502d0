"""Actions and queries as tools, for a language model and for MCP."""
