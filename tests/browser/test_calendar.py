import pytest
from playwright.sync_api import expect

from tests.browser.pages import add_event, button, onboard, say, show_calendar, stored_events

VIEWS = ("list", "day", "week", "month")


def minutes_into_day(entry):
    """Where an entry sits in its column, measured on the screen against the hour labels."""
    labels = entry.page.locator(".ruler .hour-labels span")
    first, second = (labels.nth(index).bounding_box()["y"] for index in (0, 1))
    return pytest.approx((entry.bounding_box()["y"] - first) / (second - first) * 60, abs=1)


def expect_form(page, date, time, zone):
    expect(page.get_by_label("Start date")).to_have_value(date)
    expect(page.get_by_label("Start time")).to_have_value(time)
    expect(page.get_by_label("Time zone")).to_have_value(zone)


def save(page):
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_chinese_message_takes_the_device_zone_on_every_surface(page, user):
    page.goto("/#/chat")
    reply = say(page, "明天上午9点开会")

    expect(reply.locator(".reply")).to_contain_text("09:00")
    expect(reply.locator(".event-time")).to_have_text("Tue 17 Mar 2026, 09:00")
    assert "09:00" in user.items("/chat/history")[0]["text"]
    assert stored_events(user, "start_at", "timezone") == [("2026-03-17T16:00:00Z", "America/Los_Angeles")]

    for view in VIEWS:
        entry = show_calendar(page, view, "2026-03-17")
        expect(entry).to_have_text("开会 09:00")
        if view in ("day", "week"):
            assert minutes_into_day(entry) == 9 * 60
    entry.click()
    expect(page.get_by_role("dialog").locator(".event-time")).to_have_text("Tue 17 Mar 2026, 09:00")
    button(page, "Edit").click()
    expect_form(page, "2026-03-17", "09:00", "America/Los_Angeles")


def test_a_tokyo_event_keeps_its_clock_and_is_labelled_everywhere(page, user):
    shown = "09:00 Tokyo time (Tue 17:00 your time)"
    page.goto("/#/chat")
    reply = say(page, "supplier call on March 18 at 9am Tokyo time")
    expect(reply.locator(".event-time")).to_have_text(f"Wed 18 Mar 2026, {shown}")

    for view in VIEWS:
        entry = show_calendar(page, view, "2026-03-17")
        expect(entry.locator(".event-time")).to_have_text(shown)
        if view in ("day", "week"):
            expect(page.get_by_role("region", name="Tuesday 17 March").get_by_role("button")).to_have_count(1)
            assert minutes_into_day(entry) == 17 * 60
    entry.click()
    expect(page.get_by_role("dialog").locator(".event-time")).to_have_text(f"Wed 18 Mar 2026, {shown}")
    button(page, "Edit").click()
    expect_form(page, "2026-03-18", "09:00", "Asia/Tokyo")
    expect(page.get_by_role("dialog").locator(".event-time")).to_have_text(f"Wed 18 Mar 2026, {shown}")

    page.get_by_label("Title").fill("Kenji")
    save(page)
    assert stored_events(user, "title", "start_at", "timezone") == [("Kenji", "2026-03-18T00:00:00Z", "Asia/Tokyo")]


def test_one_occurrence_moves_and_the_series_keeps_a_rule_that_the_form_cannot_express(page, user):
    rule = "FREQ=WEEKLY;BYDAY=TU,TH;COUNT=3"
    add_event(user, "Choir", "2026-03-17T19:00:00-07:00", "2026-03-17T20:30:00-07:00", recurrence=rule)
    entries = show_calendar(page, "list", "2026-03-16")

    entries.nth(1).click()
    button(page, "Edit").click()
    page.get_by_label("Start time").fill("20:00")
    expect(page.get_by_label("This event", exact=True)).to_be_checked()
    save(page)
    expect(entries).to_have_text(["Choir 19:00–20:30", "Choir 20:00–21:30", "Choir 19:00–20:30"])

    entries.first.click()
    button(page, "Edit").click()
    page.get_by_label("Title").fill("Chorus")
    page.get_by_label("All events").check()
    save(page)
    assert stored_events(user, "title", "start_at", "recurrence") == [
        ("Chorus", "2026-03-18T02:00:00Z", rule),
        ("Chorus", "2026-03-20T03:00:00Z", rule),
        ("Chorus", "2026-03-25T02:00:00Z", rule),
    ]

    entries.nth(1).click()
    button(page, "Delete").click()
    page.get_by_label("This and following events").check()
    button(page, "Delete").click()
    expect(entries).to_have_count(1)
    page.get_by_role("button", name="Undo").click()
    expect(entries).to_have_count(3)


def test_the_form_asks_about_a_repeated_time_and_the_long_day_has_room_for_it(page, user):
    entry = show_calendar(page, "day", "2026-11-01")
    button(page, "New event").click()
    page.get_by_label("Title").fill("Night bus")
    page.get_by_label("Start time").fill("01:30")
    button(page, "Save").click()
    expect(page.get_by_role("group", name="01:30 happens twice in Los Angeles")).to_be_visible()
    assert stored_events(user, "start_at") == []

    page.get_by_label("01:30, after the clocks change").check()
    save(page)
    assert stored_events(user, "start_at", "end_at") == [("2026-11-01T09:30:00Z", "2026-11-01T10:30:00Z")]
    expect(page.get_by_text("Clocks change: 25 hours")).to_be_visible()
    expect(entry).to_be_in_viewport()
    assert minutes_into_day(entry) == 150


@pytest.mark.usefixtures("each_size")
def test_an_all_day_event_is_made_for_the_dates_typed(page, user):
    entries = show_calendar(page, "list", "2026-03-20")
    button(page, "New event").click()
    page.get_by_label("Title").fill("Camping")
    page.get_by_label("All day").check()
    page.get_by_label("End date").fill("2026-03-22")
    save(page)
    expect(entries).to_have_count(3)
    assert stored_events(user, "start_date", "end_date", "start_at") == [("2026-03-20", "2026-03-22", None)]


def test_a_clash_offers_a_free_slot_and_routines_can_be_hidden(page, user):
    onboard(user)
    add_event(user, "Parents' evening", "2026-03-18T17:00:00-07:00", "2026-03-18T18:30:00-07:00")
    entries = show_calendar(page, "list", "2026-03-18")
    expect(entries.filter(has_text="18:00–").first).to_contain_text(
        "Clashes with Parents' evening. The nearest free slot is at 18:30."
    )

    page.get_by_label("Routines").uncheck()
    page.reload()
    expect(entries).to_have_count(1)
