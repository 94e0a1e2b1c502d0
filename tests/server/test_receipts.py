from tests.support.api import ok


def test_the_history_pages_by_whole_batches_and_shows_what_was_undone(api, stranger):
    api.run(*({"type": "CreateHabit", "title": title, "frequencyUnit": "Day"} for title in ("Read", "Walk")))
    api.do("Undo", receiptId=api.do("LogHabit", title="Read")["receiptId"])
    api.attempt("LogHabit", title="Juggle")
    first = ok(api.get("/receipts", limit=2))
    assert [(each["type"], each["state"]) for each in first["items"]] == [("Undo", "applied"), ("LogHabit", "undone")]
    rest = ok(api.get("/receipts", limit=1, cursor=first["next_cursor"]))
    assert ([each["entityName"] for each in rest["items"]], rest["next_cursor"]) == (["Walk", "Read"], None)
    assert "Walk" in rest["items"][0]["summary"]
    assert stranger.items("/receipts") == []
