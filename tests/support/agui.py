import json
from uuid import uuid4


def run_input(message, **forwarded):
    messages = [{"id": uuid4().hex, "role": "user", "content": message}]
    rest = {"state": {}, "tools": [], "context": [], "forwardedProps": forwarded}
    return {"threadId": "thread", "runId": uuid4().hex, "messages": messages, **rest}


def run_events(api, body):
    response = api.post("/agent/runs", body)
    assert response.headers["content-type"].startswith("text/event-stream"), response.text
    return [json.loads(frame.removeprefix("data: ")) for frame in response.text.split("\n\n") if frame]
