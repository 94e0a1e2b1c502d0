from tests.support.onboarding import onboard


def _a_change_to_both_plans(api):
    onboard(api)
    return {"changes": {"frequency": 3, "dietType": "vegetarian"}, "reason": "A new job"}


EXAMPLES = {"UpdateProfile": _a_change_to_both_plans}
