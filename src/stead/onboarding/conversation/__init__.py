"""The five agents as a conversation that needs no model."""
