"""What joins the features: the agenda, and planning from a user's answers."""
