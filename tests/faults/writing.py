"""Writers that remember what was acknowledged, and the check of that against what is stored."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from threading import Event

import httpx2

from tests.support.api import Api


class Ledger:
    """Each request adds 1 to a shared habit and makes a habit with two parts, so that a half-written one shows."""

    def __init__(self, api):
        self.api, self.acknowledged, self.unanswered, self.statuses = api, [], [], []
        self._numbers = count()
        api.do("CreateHabit", title="Tally", frequencyUnit="Day", target=10**6)

    def write(self, http, number=None):
        number = next(self._numbers) if number is None else number
        actions = [
            {"type": "LogHabit", "title": "Tally", "value": 1, "note": str(number), "key": f"log {number}"},
            {"type": "CreateHabit", "title": f"#{number}", "subHabits": ["One", "Two"], "key": f"make {number}"},
        ]
        try:
            response = Api(http, self.api.token).post("/actions", {"actions": actions})
        except httpx2.TransportError:
            self.unanswered.append(number)
            return None
        self.statuses.append(response.status_code)
        if response.is_success:
            assert [each["status"] for each in response.json()["actions"]] == ["Success"] * 2, response.text
        (self.acknowledged if response.is_success else self.unanswered).append(number)
        return response

    @contextmanager
    def being_written(self, writers):
        """Keeps writing from several threads."""
        stop = Event()

        def keep_writing():
            while not stop.is_set():
                response = self.write(self.api.http)
                stop.wait(0.01 if response and response.is_success else 0.1)

        with ThreadPoolExecutor(writers) as pool:
            running = [pool.submit(keep_writing) for _ in range(writers)]
            try:
                yield
            finally:
                stop.set()
        for each in running:
            each.result()

    def check(self):
        """Nothing acknowledged is missing and nothing is in part; a retry of the rest stores each exactly once."""
        assert set(self._stored()) >= set(self.acknowledged)
        retries, self.unanswered = self.unanswered[:100], []
        for number in retries:
            assert self.write(self.api.http, number).is_success
        stored = self._stored()
        assert set(stored) >= set(self.acknowledged)
        assert len(stored) == len(set(stored))

    def _stored(self):
        habits = self._all("/habits")
        made = [int(each["title"][1:]) for each in habits if each["title"].startswith("#")]
        parts = Counter(each["parent_id"] for each in habits if each["parent_id"])
        assert list(parts.values()) == [2] * len(made)
        logged = [int(each["note"]) for each in self._all(f"/habits/{habits[0]['id']}/logs")]
        assert sorted(logged) == sorted(made)
        assert habits[0]["today_value"] == len(logged)
        return made

    def _all(self, path):
        items, cursor = [], "0"
        while cursor:
            page = self.api.get(path, limit=1000, cursor=cursor).json()
            items, cursor = items + page["items"], page["next_cursor"]
        return items
