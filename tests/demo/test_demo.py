import re
import subprocess
import sys

import httpx2

from tests.support.api import Api, ok
from tests.support.postgres import free_port
from tests.support.server import environment_for, is_ready, wait_until


def test_the_demo_serves_months_of_history_and_leaves_nothing(sqlite_settings, tmp_path):
    settings, port = sqlite_settings(), free_port()
    command = [sys.executable, "-m", "stead", "demo", "--port", str(port)]
    environment = environment_for(settings, TMPDIR=str(tmp_path))
    with (
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as demo,
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http,
    ):
        try:
            printed = "".join(demo.stdout.readline() for _ in range(5))
            email, password = re.findall(r"(?:Email|Password): +(\S+)", printed)
            wait_until(lambda: is_ready(http))
            api = Api(
                http, ok(http.post("/api/v1/auth/login", json={"email": email, "password": password}))["access_token"]
            )
            assert api.items("/habits")[0]["current_streak"] > 20
            workouts = api.items("/workouts")
            assert len(workouts) > 35
            sets = [each for workout in workouts for each in workout["sets"]]
            assert max(each["weight"] for each in sets if "dumbbell" in each["exercise_id"]) <= 25
            assert len(api.items("/weights")) > 100
            assert len(api.items("/activities")) > 10
        finally:
            demo.terminate()
    assert [*tmp_path.iterdir(), *settings.data_dir.iterdir()] == []
