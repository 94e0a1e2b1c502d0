"""Makes tests that plan again and again quick."""

from stead.nutrition import generator as meal_generator
from stead.strength import generator as strength_generator


def remember_plans(monkeypatch):
    """Keeps the real generators' results from one test to the next. They are pure, and take most of a test's time."""
    for module, remembered in _REMEMBERED.items():
        monkeypatch.setattr(module, "generate", remembered)


def _remembering(generate):
    plans = {}

    def remembered(request):
        key = request.model_dump_json()
        if key not in plans:
            plans[key] = generate(request)
        return plans[key]

    return remembered


_REMEMBERED = {module: _remembering(module.generate) for module in (meal_generator, strength_generator)}
