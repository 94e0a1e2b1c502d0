"""The HTTP application: assembly, limits, problem documents, health, and the built web app."""
