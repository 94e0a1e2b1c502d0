SERIES = {
    "title": "Choir",
    "startAt": "2026-03-17T19:00:00-07:00",
    "eventTimezone": "America/Los_Angeles",
    "recurrence": "FREQ=WEEKLY;BYDAY=TU;COUNT=6",
}
TRIP = {"timezone": "Asia/Tokyo", "startDate": "2026-04-03", "endDate": "2026-04-10"}


def third_of_a_series(api):
    event_id = api.do("CreateEvent", **SERIES)["entityId"]
    api.do("DeleteEvent", eventId=event_id, occurrenceStart="2026-04-08T02:00:00Z")
    return {"eventId": event_id, "scope": "following", "occurrenceStart": "2026-04-01T02:00:00Z"}


def trip_inside_another(api):
    api.do("SetTravel", **TRIP)
    return {"timezone": "Asia/Seoul", "from": "2026-04-05", "until": "2026-04-06"}


EXAMPLES = {
    "CreateEvent": lambda api: SERIES,
    "UpdateEvent": lambda api: third_of_a_series(api) | {"startAt": "2026-04-02T18:00:00-07:00"},
    "DeleteEvent": third_of_a_series,
    "SetTravel": trip_inside_another,
    "CancelTravel": lambda api: {"travelId": api.do("SetTravel", **TRIP)["entityId"]},
}
