"""From a new account to a profile, by conversation, by form, or by both."""
