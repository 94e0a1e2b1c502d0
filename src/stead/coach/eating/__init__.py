"""Eating by the plan: each day's targets with its climbing, the meal and water logs, and swaps."""
