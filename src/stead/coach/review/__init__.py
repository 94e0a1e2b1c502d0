"""The weekly review: planned against done, and what to change next week."""
