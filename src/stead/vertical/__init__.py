"""Vertical plans, from a usual week of climbing to one big day, and the activities that fill them."""
