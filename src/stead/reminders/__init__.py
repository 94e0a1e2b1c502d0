"""Reminders: when they are due, where they go, and getting them there."""
