"""Bringing history in from other apps, and taking it out: imports, exports and backups."""
