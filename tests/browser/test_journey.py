from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, say
from tests.support.api import PASSWORD, Api, ok


def expect_step(page, step, agent):
    expect(page.get_by_text(f"Step {step} of 9")).to_be_visible()
    expect(page.locator("[aria-current=step]")).to_have_text(agent)


def test_from_sign_up_through_onboarding_to_several_actions_and_an_undo(visitor, server):
    page, credentials = visitor, {"email": "newcomer@example.com", "password": PASSWORD}
    page.set_viewport_size(PHONE)
    page.goto("/")
    page.get_by_label("Email").fill(credentials["email"])
    page.get_by_label("Password").fill(credentials["password"])
    button(page, "Create account").click()
    expect_step(page, 1, "You")
    user = Api(server, ok(server.post("/api/v1/auth/login", json=credentials))["access_token"])
    assert ok(user.get("/me"))["timezone"] == "America/Los_Angeles"

    say(page, "I'm a beginner, female, 34, 168 cm and 66 kg")
    say(page, "no injuries and no health conditions")
    expect_step(page, 3, "Goals")
    say(page, "General fitness", by_quick_reply=True)
    expect_step(page, 4, "Workouts")
    say(page, "3 days a week at the gym, 45 minutes")
    workouts = page.get_by_role("region", name="Your workout plan")
    expect(workouts).to_contain_text("3 days a week · up to 45 min")

    page.get_by_role("link", name="Skip for now").click()
    page.reload()
    page.get_by_role("link", name="Set up my plans").click()
    expect_step(page, 5, "Workouts")
    expect(workouts).to_contain_text("Proposed")

    say(page, "yes")
    expect(workouts).to_contain_text("Approved")
    say(page, "vegetarian, 3 meals a day, no allergies and no dislikes")
    expect(page.get_by_role("region", name="Your meal plan")).to_contain_text("1,896")
    say(page, "yes")
    expect_step(page, 8, "Schedule")
    say(page, "That works", by_quick_reply=True)
    button(page, "That works").click()
    expect(page.get_by_role("heading", name="You are all set")).to_be_in_viewport()
    profile = ok(user.get("/profile"))
    assert (profile["is_locked"], profile["dietary_preference"]["diet_type"]) == (True, "vegetarian")

    cards = say(page, "I want to start swimming, journaling and flossing every day").get_by_role("article")
    expect(cards).to_have_count(3)
    first, _, last = (habit["title"] for habit in user.items("/habits"))
    cards.nth(1).get_by_role("button", name="Undo").click()
    expect(cards.nth(1)).to_contain_text("Undone")
    assert [habit["title"] for habit in user.items("/habits")] == [first, last]

    page.reload()
    expect(cards.nth(1)).to_contain_text("Undone")
    expect(cards.get_by_role("button", name="Undo")).to_have_count(2)
    page.get_by_role("link", name="Today").click()
    expect(page.locator(".habit-row")).to_contain_text([first, last])
    expect(page.locator(".habit-row")).to_have_count(2)
