"""A made-up account to look around in."""
