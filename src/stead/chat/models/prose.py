"""The model's own words. Results speak for what was stored, so a sentence that claims a change never gets through."""

import re
from collections.abc import Callable

from stead.core.schema import UNSTORABLE
from stead.language.claims import claims_change, only_asks

Sink = Callable[[str], None]
"""Takes the opening of a reply, piece by piece, before the turn is over."""

_MOST_CHARACTERS = 6000
_SENTENCE = re.compile(r".*?(?:[.!?]+[\"')*]*(?=\s)|[。！？]+|\S(?=\n))", re.DOTALL)


class Prose:
    def __init__(self, message: str, sink: Sink | None = None) -> None:
        self.sink = sink
        self.sent = ""
        """What the sink has had. The reply has to start with it."""
        self.has_claimed = False
        self._answers_question = only_asks(message)
        self._sentences: list[str] = []
        self._unfinished = ""
        self._length = 0

    @property
    def unsent(self) -> str:
        return "".join(self._sentences).strip()

    def hold(self) -> None:
        """Something is to be written, and the words about it have to wait for how that goes."""
        self.sink = None

    def add(self, text: str) -> None:
        self._unfinished += UNSTORABLE.sub("", text)[: max(_MOST_CHARACTERS - self._length, 0)]
        self._length += len(text)
        while match := _SENTENCE.match(self._unfinished):
            self._unfinished = self._unfinished[match.end() :]
            self._take(match[0])

    def finish(self) -> None:
        if last := self._unfinished.rstrip():
            self._take(last)
        self._unfinished = ""

    def discard(self) -> None:
        """What comes before a tool call is a preamble, and what comes before a failure is half a thought."""
        self._sentences, self._unfinished, self.has_claimed = [], "\n", False

    def _take(self, sentence: str) -> None:
        if claims_change(sentence, answers_question=self._answers_question):
            self.has_claimed = True
        elif self.sink and not self.has_claimed:
            piece = sentence if self.sent else sentence.lstrip()
            self.sent += piece
            self.sink(piece)
        else:
            self._sentences.append(sentence)
