"""Text to readings. Pure: no database, clock or network. Words and patterns are data, one folder per language."""
