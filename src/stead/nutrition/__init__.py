"""Energy targets and a week of meals."""
