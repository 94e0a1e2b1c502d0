from dataclasses import dataclass
from uuid import UUID


@dataclass(frozen=True)
class Message:
    id: UUID
    """The same on every attempt and every channel, so that a receiver can drop a repeat."""
    title: str
    body: str
    url: str
    """The screen of the web app that it is about."""


class SendError(Exception):
    """The message may not have arrived. The text says why, and holds no secret."""


class ChannelGoneError(SendError):
    """The receiver says that it will never take another."""
