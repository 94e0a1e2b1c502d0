"""Users, sessions, tokens and personal settings."""
