from tests.support.onboarding import FORM, WORKED_EXAMPLE, answer


def _after_the_earlier_ones(name):
    def example(api):
        names = list(WORKED_EXAMPLE)
        if earlier := names[: names.index(name)]:
            answer(api, *earlier)
        return WORKED_EXAMPLE[name]

    return example


def _ready(api):
    answer(api)
    return {}


EXAMPLES = {name: _after_the_earlier_ones(name) for name in WORKED_EXAMPLE} | {
    "SaveOnboardingStep": lambda api: {"step": 1, "data": FORM[1]},
    "CompleteOnboarding": _ready,
}
