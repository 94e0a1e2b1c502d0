"""Vertical plans and activities where they meet the profile, habits, pauses and the agenda."""
