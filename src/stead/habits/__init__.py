"""Habits, their logs, and what is derived from them: streaks, scores and due dates."""
