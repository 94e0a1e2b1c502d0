from playwright.sync_api import expect

from tests.browser.pages import button
from tests.support.api import PASSWORD


def test_an_ended_session_asks_for_the_password_and_then_carries_on(page, user, expected_errors):
    expected_errors.append("401 (Unauthorized)")
    email = user.get("/me").json()["email"]
    page.goto("/#/settings/account")
    expect(page.get_by_text(email)).to_be_visible()
    user.post("/auth/logout")
    button(page, "Sign out").click()
    expect(page.get_by_text("Your session has ended.")).to_be_visible()

    page.get_by_label("Email").fill(email)
    page.get_by_label("Password").fill("not the password")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("The email or the password is wrong.")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")

    button(page, "Sign out").click()
    expect(page.get_by_role("heading", name="Create your account")).to_be_visible()
    assert page.context.cookies() == []
