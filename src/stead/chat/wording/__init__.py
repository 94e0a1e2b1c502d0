"""Turns stored facts into sentences. The words are in `language/<lang>/replies/`."""
