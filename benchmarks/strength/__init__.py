"""Checks strength plans for seeded profiles against the published rules."""
