"""Reads a newcomer's answers: words to profile facts."""
