"""The `stead` command."""
