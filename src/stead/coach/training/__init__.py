"""Lifting on the calendar: placed around climbs, with deloads, and paused for illness."""
