def outcomes(answer):
    return [(each["type"], each["status"]) for each in answer["actions"]]


def logged(api):
    """Each log's habit and date."""
    habits = api.items("/habits")
    return [(habit["title"], log["date"]) for habit in habits for log in api.items(f"/habits/{habit['id']}/logs")]


def streamed_text(events):
    return [event["delta"] for event in events if event["type"] == "TEXT_MESSAGE_CONTENT"]
