"""Strength plans and the exercise library."""
