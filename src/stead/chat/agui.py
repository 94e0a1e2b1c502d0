"""The same turn, spoken as AG-UI."""

import hashlib
import json
import logging
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from queue import SimpleQueue
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from ag_ui import core as ag
from ag_ui.encoder import EventEncoder
from pydantic import ValidationError

from stead.chat.turn import chat
from stead.chat.views import ChatAnswer
from stead.core.errors import InvalidError, SteadError
from stead.core.fields import ClientTime, Message
from stead.core.schema import Request, faults_of
from stead.core.services import Actor

logger = logging.getLogger(__name__)

_SHORTEST_UNIQUE_ID = 16


class _Run(Request):
    """The parts of a `RunAgentInput` that are stored or echoed, under the same limits as any other input."""

    thread_id: str
    run_id: str
    message: Message


def run_agent(actor: Actor, given: Mapping[str, Any]) -> Iterator[str]:
    """A model's words are streamed as they come, but an action is reported only once it is committed."""
    try:
        body = ag.RunAgentInput.model_validate(given)
    except ValidationError as error:
        raise InvalidError.of(faults_of(error.errors())) from None
    asked = next((each for each in reversed(body.messages) if isinstance(each, ag.UserMessage)), None)
    if asked is None:
        raise InvalidError("FIELD_REQUIRED", "messages needs a message whose role is user.", "messages")
    run = _Run.parse({"thread_id": body.thread_id, "run_id": body.run_id, "message": _text_of(asked)})
    actor = actor.at(_client_time(body.forwarded_props))
    # A client sends the whole thread with every run, so the message, not the run, is what must happen once.
    # Scripts often reuse a short id such as "1", which then identifies a message only within its run.
    attempt = run.run_id if len(asked.id) < _SHORTEST_UNIQUE_ID else None
    identity = json.dumps([run.thread_id, asked.id, attempt, run.message, actor.device_zone])
    key = f"ag-ui:{hashlib.sha256(identity.encode()).hexdigest()}"
    started = ag.RunStartedEvent(thread_id=run.thread_id, run_id=run.run_id)
    if actor.services.settings.model is None:
        events = _ending(run, key, chat(actor, run.message, key))
    else:
        events = _while_the_model_writes(actor, run, key)
    return map(EventEncoder().encode, chain([started], events))


def _text_of(message: ag.UserMessage) -> str:
    if isinstance(message.content, str):
        return message.content
    return "\n".join(part.text for part in message.content if isinstance(part, ag.TextPart))


def _client_time(props: object) -> ClientTime | None:
    """AG-UI input may hold unknown fields, so only the zone is picked out."""
    given = props.get("client_time", props.get("clientTime")) if isinstance(props, dict) else None
    if not isinstance(given, dict):
        return None
    return ClientTime.model_construct(device_timezone=given.get("device_timezone", given.get("deviceTimezone")))


def _while_the_model_writes(actor: Actor, run: _Run, key: str) -> Iterator[ag.BaseEvent]:
    pieces: SimpleQueue[str | None] = SimpleQueue()
    # The turn has a thread of its own, and finishes even if the client goes away.
    worker = ThreadPoolExecutor(max_workers=1)
    turn = worker.submit(chat, actor, run.message, key, pieces.put)
    turn.add_done_callback(lambda _: pieces.put(None))
    worker.shutdown(wait=False)
    reply, sent = _id(run, key, "reply"), ""
    for piece in iter(pieces.get, None):
        if not sent:
            yield ag.TextMessageStartEvent(message_id=reply, role="assistant")
        yield ag.TextMessageContentEvent(message_id=reply, delta=piece)
        sent += piece
    error = turn.exception()
    if error is None:
        yield from _ending(run, key, turn.result(), sent)
    elif isinstance(error, SteadError):
        yield ag.RunErrorEvent(message=str(error), code=error.code)
    else:
        logger.error("A run failed unexpectedly", exc_info=error)
        yield ag.RunErrorEvent(message="Something went wrong, and nothing was saved.", code="INTERNAL_ERROR")


def _ending(run: _Run, key: str, answer: ChatAnswer, sent: str = "") -> Iterator[ag.BaseEvent]:
    """The actions come before the text, unless that has begun."""
    reply = _id(run, key, "reply")
    if not sent:
        yield from _tool_calls(run, key, answer)
        yield ag.TextMessageStartEvent(message_id=reply, role="assistant")
    if rest := answer.ai_message.removeprefix(sent):
        yield ag.TextMessageContentEvent(message_id=reply, delta=rest)
    yield ag.TextMessageEndEvent(message_id=reply)
    if sent:
        yield from _tool_calls(run, key, answer)
    yield ag.RunFinishedEvent(thread_id=run.thread_id, run_id=run.run_id, result=answer.model_dump(mode="json"))


def _tool_calls(run: _Run, key: str, answer: ChatAnswer) -> Iterator[ag.BaseEvent]:
    for index, result in enumerate(answer.actions):
        call, message = _id(run, key, f"call/{index}"), _id(run, key, f"result/{index}")
        yield ag.ToolCallStartEvent(tool_call_id=call, tool_call_name=result.type)
        yield ag.ToolCallArgsEvent(tool_call_id=call, delta=json.dumps(result.args, ensure_ascii=False))
        yield ag.ToolCallEndEvent(tool_call_id=call)
        content = result.model_dump_json()
        yield ag.ToolCallResultEvent(message_id=message, tool_call_id=call, content=content, role="tool")


def _id(run: _Run, key: str, name: str) -> str:
    return str(uuid5(NAMESPACE_URL, f"{key}/{run.run_id}/{name}"))
