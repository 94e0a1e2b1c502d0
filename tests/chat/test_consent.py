"""A profile change that another client suggested, such as a model over MCP."""

from tests.support.api import ok
from tests.support.onboarding import onboard


def test_only_a_plain_yes_with_no_other_question_open_confirms_it(api):
    def suggest_then_say(message):
        api.do("UpdateProfile", changes={"daily_water_target_ml": 2000})
        api.say(message)
        return ok(api.get("/profile"))["hydration_preference"]["daily_water_target_ml"]

    onboard(api)
    api.do("CreateHabit", title="Yoga", frequencyUnit="Day")
    api.say("delete my yoga habit")
    assert (suggest_then_say("yes"), api.items("/habits")) == (3000, [])
    assert suggest_then_say("ok") == 3000
    assert suggest_then_say("Yes please") == 2000
