"""How long imports take, in how much memory, and how long other users wait meanwhile."""
