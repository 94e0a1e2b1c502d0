"""Pure readers of GPX and FIT files."""
