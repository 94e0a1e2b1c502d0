"""What a user does in the browser, and the data that the screens need."""

from playwright.sync_api import expect

from stead.accounts.auth import SESSION_COOKIE
from tests.support.api import ok

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}
PLAIN_HOST = "stead.test"
MARKUP = "<img src=x><b>bold</b>"
AUDIT = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    const problems = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    const main = document.querySelector("main");
    return main.scrollWidth > main.clientWidth ? [...problems, "the page scrolls sideways"] : problems;
}"""


def sign_in(page, user):
    page.context.add_cookies([{"name": SESSION_COOKIE, "value": user.token, "url": str(user.http.base_url)}])


def say(page, text, *, by_quick_reply=False):
    """Send a message, and return the reply once it has come."""
    log = page.get_by_role("log")
    expect(log).to_be_visible()
    sent = log.locator(".turn.user").count()
    if by_quick_reply:
        button(page, text).click()
    else:
        page.get_by_label("Message").fill(text)
        page.keyboard.press("Enter")
    expect(log.locator(".turn.user")).to_have_count(sent + 1)
    expect(page.locator("form[aria-busy=true]")).to_have_count(0)
    return log.locator(".turn.assistant").last


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def field(scope, label):
    return scope.get_by_label(label, exact=True)


def submit(page, name):
    """Press a sheet's button, and wait until the sheet has gone."""
    button(page.get_by_role("dialog"), name).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def eventually(page, read, expected):
    """A queued action shows before it is stored, so what is stored has to be waited for."""
    for _ in range(300):
        if read() == expected:
            break
        page.wait_for_timeout(100)
    assert read() == expected


def daily(user, title, **fields):
    return user.do("CreateHabit", title=title, **{"frequencyUnit": "Day", "dueDate": "2026-03-10"} | fields)


def logs(user, habit, *fields):
    """Newest first."""
    items = user.items(f"/habits/{habit['entityId']}/logs")
    return [tuple(log[name] for name in fields or ("date", "value")) for log in items]


def show_calendar(page, view, date):
    """Open a view, and return its entries."""
    page.goto(f"/#/calendar/{view}/{date}")
    container = {"list": ".calendar-scroll:not(:has(table))", "month": "table.month"}.get(view, f".time-grid.{view}")
    return page.locator(container).get_by_role("button")


def add_event(user, title, start_at, end_at=None, timezone="America/Los_Angeles", **fields):
    body = {"title": title, "start_at": start_at, "end_at": end_at, "timezone": timezone, **fields}
    return ok(user.post("/schedule-items", body))


def stored_events(user, *fields):
    events = user.items("/schedule-items", start_at="2026-03-01T00:00:00Z", end_at="2027-01-01T00:00:00Z")
    return [tuple(event[field] for field in fields) for event in events]


def propose_workouts(user):
    user.do("SaveFitnessAssessment", fitness_level="beginner", sex="female", age=34, height_cm=168, weight_kg=66)
    user.do("SaveFitnessGoals", primary_goal="general_fitness")
    user.do("ProposeWorkoutPlan", frequency=3, location="gym", duration_minutes=45)


def onboard(user):
    """Workouts at 18:00 on Monday, Wednesday and Friday."""
    propose_workouts(user)
    user.do("ApproveWorkoutPlan")
    user.do("ProposeMealPlan", diet_type="omnivore", meal_frequency=3)
    user.do("ApproveMealPlan")
    user.do("SaveWorkoutSchedule", days=["Monday", "Wednesday", "Friday"], times=["18:00"] * 3)
    user.do("SaveMealSchedule", meal_times={"breakfast": "07:30", "lunch": "12:30", "dinner": "20:30"})
    user.do("SaveHydrationPreferences", frequency_hours=2, target_ml=2200)
    ok(user.post("/onboarding/complete"))
