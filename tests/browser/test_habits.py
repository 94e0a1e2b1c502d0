import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, daily, eventually, field, link, logs, submit


def stored(user, *fields, **params):
    return [tuple(habit[name] for name in fields) for habit in user.items("/habits", **params)]


@pytest.mark.usefixtures("each_size")
def test_a_habit_is_created_ticked_for_a_past_day_edited_and_archived(page, user):
    page.goto("/#/habits")
    button(page, "New habit").click()
    field(page, "Name").fill("Stretch")
    field(page, "Tags").fill("body, morning")
    submit(page, "Save")
    assert stored(user, "title", "frequency_unit", "tags") == [("Stretch", "Day", ["body", "morning"])]

    button(page, "Stretch, Sunday 15 March: Nothing logged").click()
    expect(button(page, "Stretch, Sunday 15 March: Done")).to_be_visible()
    page.get_by_role("link", name="Stretch").click()
    expect(page.locator(".stats dd")).to_have_text(["5%", "1", "1", "1"])

    button(page, "Edit").click()
    field(page, "Repeats").select_option("days")
    button(page, "Friday").click()
    button(page, "Monday").click()
    field(page, "Tags").fill("body")
    submit(page, "Save")
    assert stored(user, "days", "tags") == [(["Monday", "Friday"], ["body"])]

    button(page, "Archive").click()
    expect(button(page, "Bring back")).to_be_visible()
    link(page, "Back").click()
    expect(page.get_by_text("Archived (1)")).to_be_visible()
    assert stored(user, "is_archived", archived=True) == [(True,)]


KINDS = {
    "Water plants": ({"Repeats": "other"}, {"Every": "3"}, ("Day", 1, 3, None, None, False)),
    "Swim": ({"Repeats": "weekly"}, {}, ("Week", 3, 1, None, None, False)),
    "Tax": ({"Repeats": "once"}, {}, (None, 1, 1, None, None, False)),
    "Walk": ({"Goal": "at_least"}, {"At least": "2,5", "Times a day": "2"}, ("Day", 2, 1, 2.5, "at_least", False)),
    "Coffee": ({"Goal": "at_most"}, {"At most": "2"}, ("Day", 1, 1, 2, "at_most", False)),
    "Smoking": ({"Goal": "quit"}, {}, ("Day", 1, 1, None, None, True)),
}


def test_every_kind_of_habit_can_be_created(page, user):
    page.goto("/#/habits")
    for title, (choices, figures, _) in KINDS.items():
        button(page, "New habit").click()
        field(page, "Name").fill(title)
        for label, option in choices.items():
            field(page, label).select_option(option)
        for label, text in figures.items():
            field(page, label).fill(text)
        submit(page, "Save")
    columns = ("frequency_unit", "frequency_quantity", "interval", "target", "target_kind", "is_bad_habit")
    assert stored(user, *columns) == [expected for _, _, expected in KINDS.values()]


def test_the_heat_map_works_by_keyboard_and_a_deletion_can_be_undone(page, user):
    habit = daily(user, "Floss")
    page.goto(f"/#/habits/{habit['entityId']}")
    page.locator(".heat-map [aria-current]").focus()
    for key in ("ArrowLeft", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    field(page, "Note").fill("Away")
    submit(page, "Skip this day")
    expect(button(page, "Tue 10 Mar 2026: Skipped")).to_be_focused()
    eventually(page, lambda: logs(user, habit, "date", "status", "note"), [("2026-03-10", "skipped", "Away")])

    button(page, "Sub-habit").click()
    field(page, "Name").fill("Rinse")
    submit(page, "Save")
    assert stored(user, "title", "parent_id") == [("Floss", None), ("Rinse", habit["entityId"])]

    button(page, "Delete").click()
    submit(page, "Delete")
    expect(page.get_by_text("No habits yet")).to_be_visible()
    button(page, "Undo").click()
    expect(page.get_by_role("link", name="Rinse")).to_be_visible()


@pytest.mark.usefixtures("each_size")
def test_a_breakdown_is_edited_before_it_is_confirmed_and_a_pause_can_be_ended(page, user):
    page.goto("/#/habits")
    button(page, "Break down a goal").click()
    field(page, "What do you want to achieve?").fill("Sleep better")
    page.keyboard.press("Enter")
    field(page, "Name of part 1").fill("Lights out")
    page.locator(".part-schedule").first.click()
    field(page, "Repeats").select_option("weekly")
    for box in page.get_by_role("dialog").get_by_role("checkbox").all()[1:]:
        box.uncheck()
    button(page, "Add a part").click()
    page.get_by_label("Name of part").last.fill("Earplugs")
    assert stored(user, "title") == []
    submit(page, "Confirm")
    expected = [("Sleep better", "Day", 1), ("Lights out", "Week", 3), ("Earplugs", "Day", 1)]
    assert stored(user, "title", "frequency_unit", "frequency_quantity") == expected

    button(page, "Take a break").click()
    field(page, "Until").fill("2026-03-20")
    submit(page, "Pause")
    expect(page.get_by_text("Paused from 16 Mar to 20 Mar.")).to_be_visible()
    button(page, "Resume").click()
    expect(page.get_by_text("Paused from")).to_have_count(0)
    assert user.items("/habits/pauses") == []
