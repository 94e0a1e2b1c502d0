"""Compares what a file holds with what the account has, and stages the rows that are new."""
