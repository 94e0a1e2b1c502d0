"""Reads clauses about habits."""
