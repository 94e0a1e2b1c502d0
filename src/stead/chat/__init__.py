"""One turn of conversation: read the message, run its actions, and word a reply from what was stored."""
