import pytest


def trips(api):
    return [(trip["timezone"], trip["start_date"], trip["end_date"]) for trip in api.items("/travel")]


def test_a_new_trip_takes_its_dates_from_earlier_ones(api):
    api.do("SetTravel", timezone="Asia/Tokyo", start_date="2026-04-03", end_date="2026-04-10")
    inside = api.do("SetTravel", timezone="Asia/Seoul", **{"from": "2026-04-05", "until": "2026-04-06"})
    assert inside["warnings"][0]["message"] == "This replaces Asia/Tokyo from 2026-04-05 to 2026-04-06."
    assert trips(api) == [
        ("Asia/Tokyo", "2026-04-03", "2026-04-04"),
        ("Asia/Seoul", "2026-04-05", "2026-04-06"),
        ("Asia/Tokyo", "2026-04-07", "2026-04-10"),
    ]
    api.do("SetTravel", timezone="Europe/Paris", startDate="2026-04-01", endDate="2026-04-08")
    assert trips(api) == [("Europe/Paris", "2026-04-01", "2026-04-08"), ("Asia/Tokyo", "2026-04-09", "2026-04-10")]


def test_cancelling_with_no_id_takes_the_current_or_next_trip(api):
    for month in ("02", "05", "04"):
        api.do("SetTravel", timezone="Asia/Tokyo", startDate=f"2026-{month}-03", endDate=f"2026-{month}-10")
    assert [api.do("CancelTravel")["detail"]["startDate"] for _ in range(2)] == ["2026-04-03", "2026-05-03"]
    assert api.attempt("CancelTravel")["code"] == "NOT_FOUND"
    assert trips(api) == [("Asia/Tokyo", "2026-02-03", "2026-02-10")]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"endDate": "2026-04-10"}, ("timezone", "TIMEZONE_REQUIRED")),
        ({"timezone": "Tokyo", "endDate": "2026-04-10"}, ("timezone", "INVALID_TIMEZONE")),
        ({"timezone": "Asia/Tokyo", "endDate": "2026-04-02"}, ("end_date", "INVALID_TIME_RANGE")),
        ({"timezone": "Asia/Tokyo"}, ("end_date", "FIELD_REQUIRED")),
    ],
)
def test_a_bad_trip(api, fields, expected):
    result = api.attempt("SetTravel", startDate="2026-04-03", **fields)
    assert (result["field"], result["code"]) == expected
