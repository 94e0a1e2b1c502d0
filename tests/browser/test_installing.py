"""The installed app: its size, its service worker and its notifications."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from stead.core.settings import Settings
from tests.browser.pages import daily, eventually, link, logs, onboard, sign_in
from tests.support import server as servers
from tests.support.api import Api

MOST_FIRST_LOAD_BYTES = 120_000
SHOWN = "async () => (await (await navigator.serviceWorker.ready).getNotifications()).map((n) => [n.title, n.body])"
COUNT_SHOWINGS = """() => {
  const show = registration.showNotification.bind(registration);
  self.showings = 0;
  registration.showNotification = (...given) => show(...given).then(() => self.showings++);
}"""


@pytest.fixture
def context_options():
    return {"service_workers": "allow", "permissions": ["notifications"]}


def wait_until_installed(page):
    eventually(page, lambda: page.evaluate("navigator.serviceWorker.controller?.state"), "activated")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_first_load_is_small(page, user, server, language):
    onboard(user)
    user.patch("/me", {"language": language})
    addresses = set()
    page.on("request", lambda request: addresses.add(request.url))
    page.add_init_script(f"localStorage.setItem('language', '{language}')")
    page.goto("/")
    expect(page.locator("main a[href='#/gym']").first).to_be_visible()
    page.wait_for_load_state("networkidle")

    assert all(address.startswith(str(server.base_url)) for address in addresses)
    size = sum(len(gzip.compress(server.get(address).content)) for address in addresses if "/api/" not in address)
    print(f"First load in {language}: {size:,} bytes gzipped")
    assert 20_000 < size <= MOST_FIRST_LOAD_BYTES


def test_it_can_be_installed_and_shows_a_pushed_reminder_once(page, server):
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    page.goto("/")
    wait_until_installed(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert [server.get(icon["src"]).status_code for icon in json.loads(manifest["data"])["icons"]] == [200] * 3

    target = {"origin": str(server.base_url), "registrationId": registrations[-1]["registrationId"]}
    [worker] = page.context.service_workers
    worker.evaluate(COUNT_SHOWINGS)
    for count, body in enumerate(("At 18:00", "In 5 minutes"), 1):
        data = json.dumps({"id": "same", "title": "Workout", "body": body, "url": "/#/gym"})
        devtools.send("ServiceWorker.deliverPushMessage", {**target, "data": data})
        # Listing notifications while one is on its way to the screen can make Chromium forget it.
        eventually(page, lambda: worker.evaluate("self.showings"), count)
        eventually(page, lambda: page.evaluate(SHOWN), [["Workout", body]])


def test_with_the_server_stopped_today_shows_and_ticks_keep_their_dates(
    visitor, tmp_path, monkeypatch, expected_errors
):
    page, port = visitor, servers.free_port()
    expected_errors.append("net::ERR_")
    monkeypatch.setattr(servers, "free_port", lambda: port)

    def serving(now):
        return servers.serving(
            servers.environment_for(Settings(data_dir=tmp_path, database_url=None), STEAD_FAKE_NOW=now)
        )

    page.clock.install()
    floss = page.get_by_role("checkbox", name="Floss")
    with serving("2026-03-16T23:30:00-07:00") as http:
        user = Api.register(http)
        habit = daily(user, "Floss")
        sign_in(page, user)
        page.goto(str(http.base_url))
        expect(floss).to_be_visible()
        wait_until_installed(page)

    page.reload()
    expect(page.get_by_text("Monday 16 March")).to_be_visible()
    floss.check()
    expect(page.get_by_text("Offline · 1 waiting")).to_be_visible()
    page.reload()
    expect(floss).to_be_checked()

    page.clock.fast_forward("01:00:00")
    expect(page.get_by_text("Tuesday 17 March")).to_be_visible()
    expect(floss).not_to_be_checked()
    floss.check()
    link(page, "Habits").click()
    expect(page.get_by_role("button", name="Floss, Monday 16 March: Done")).to_be_visible()

    with serving("2026-03-17T00:40:00-07:00") as http:
        expect(page.locator(".sync-status")).to_have_count(0)
        eventually(page, lambda: logs(Api(http, user.token), habit), [("2026-03-17", None), ("2026-03-16", None)])
        page.goto("about:blank")
