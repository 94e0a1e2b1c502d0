"""How well meal plans keep their rules."""
