"""Undo cannot break the calendar's rules that span rows."""

ZONE = {"eventTimezone": "UTC"}


def test_a_series_is_not_moved_back_from_under_its_edited_occurrences(api):
    series = api.do("CreateEvent", title="Class", startAt="2026-03-03T09:00:00Z", recurrence="FREQ=WEEKLY", **ZONE)
    event = {"eventId": series["entityId"]}
    moved = api.do("UpdateEvent", **event, startAt="2026-03-04T09:00:00Z")
    cancelled = api.do("DeleteEvent", **event, occurrenceStart="2026-03-18T09:00:00Z")
    assert api.attempt("Undo", receiptId=moved["receiptId"])["code"] == "UNDO_CONFLICT"
    restored = api.do("Undo", receiptId=cancelled["receiptId"])
    api.do("Undo", receiptId=moved["receiptId"])
    assert api.attempt("Undo", receiptId=restored["receiptId"])["code"] == "UNDO_CONFLICT"


def test_a_cancelled_trip_does_not_come_back_on_top_of_another(api):
    api.do("SetTravel", timezone="Asia/Tokyo", startDate="2026-04-01", endDate="2026-04-10")
    cancelled = api.do("CancelTravel")
    api.do("SetTravel", timezone="Europe/Paris", startDate="2026-04-03", endDate="2026-04-08")
    assert api.attempt("Undo", receiptId=cancelled["receiptId"])["code"] == "UNDO_CONFLICT"
