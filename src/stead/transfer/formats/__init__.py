"""Readers that turn files into a `History`. They know no database."""
