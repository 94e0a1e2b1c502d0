"""Tells where a report of a lift, an outing, a drink, a weigh-in or a meal ends."""

from stead.language.clauses.clause import Joint
from stead.language.scene import Scene
from stead.language.tracking.climbs import continues_plan
from stead.language.tracking.figures import FIGURE, KILOGRAMS, MILLILITRES, SERVINGS, figured
from stead.language.tracking.illness import continues_illness
from stead.language.tracking.lifts import gives_sets, is_only_figures, lift_names
from stead.language.tracking.meals import is_bare_food, slot_in
from stead.language.tracking.outings import is_only_measures, measures_in, sport_in
from stead.language.tracking.plates import continues_plates
from stead.language.tracking.report import leftovers
from stead.language.tracking.reports import reports_in
from stead.language.tracking.weighing import is_only_a_weight
from stead.language.when.effort import spend

_STEPS_PER_FIGURE = 16


def is_one_report(left: str, right: str, joint: Joint, scene: Scene) -> bool | None:
    """Whether two neighbouring pieces are one clause. None if that is not for reports to say."""
    grammar = scene.grammar
    if any(continues(left, right, scene) for continues in (continues_plan, continues_illness, continues_plates)):
        return True
    if grammar.start("listing", left) or (grammar.full("afterthought", right) and not figured(right).figures):
        return None
    before, after = scene.undated(left), scene.undated(right)
    # The left side grows with each piece, and is gone through again each time.
    spend(len(figured(before).figures) * _STEPS_PER_FIGURE)
    if not before or not grammar.without("detail", after):
        return None
    is_own_report = grammar.find("not_a_report", before) and grammar.find("told", after)
    if is_own_report or (scene.sketch(left).dated and scene.sketch(right).dated):
        is_one = False
    elif joint == "but":
        is_one = bool(grammar.find("same_as_before", before)) and is_only_figures(after, scene)
    else:
        is_one = any(adds(before, after, joint, scene) for adds in (_adds_sets, _adds_measures, _adds_amount))
        is_one = is_one or _adds_food(left, right, joint, scene)
    if is_one:
        return True
    if grammar.start("scheduling", left) and scene.sketch(left).has_clock and not figured(after).figures:
        return None
    is_report = reports_in(right, scene) or (reports_in(left, scene) and not _is_appointment(left, scene))
    return False if is_report else None


def _is_appointment(words: str, scene: Scene) -> bool:
    return scene.sketch(words).has_clock and not scene.grammar.find("says_done", words)


def _adds_sets(before: str, after: str, joint: Joint, scene: Scene) -> bool:
    grammar, earlier, later = scene.grammar, figured(before), figured(after)
    names = lift_names(before, scene)
    if grammar.full("same_as_before", after):
        return bool(names)
    if not later.figures:
        is_name = lift_names(after, scene) and not leftovers(grammar.without("lift", after), "set_words", grammar)
        is_open = gives_sets(earlier) and not names and is_only_figures(before, scene)
        return bool(is_name) and is_open and joint != "stop"
    if names and not earlier.figures and lift_names(after, scene):
        return joint == "and" and not leftovers(grammar.without("lift", before), "set_words", grammar)
    is_a_count = earlier.figures and all(not each.unit and each.value % 1 == 0 for each in earlier.figures)
    if is_a_count and not names and not gives_sets(earlier) and joint in ("comma", "and"):
        rest = grammar.without("lift", after)
        return (
            is_only_figures(before, scene)
            and is_only_figures(rest, scene)
            and not gives_sets(later)
            and after[0].isdigit()
        )
    if not (names or gives_sets(earlier)) or not is_only_figures(after, scene):
        # An exercise that no rule knows may head its sets: "Jefferson lifts: 3x8 at 40 kg".
        is_heading = joint == "colon" and not earlier.figures and not scene.sketch(before).mentions
        return is_heading and gives_sets(later) and is_only_figures(after, scene)
    # A lone weight after a lift that has its load is the lifter's own.
    is_lone_weight = len(later.figures) == 1 and later.having(*KILOGRAMS)
    return not (is_lone_weight and earlier.having(*KILOGRAMS) and gives_sets(earlier))


def _adds_measures(before: str, after: str, joint: Joint, scene: Scene) -> bool:
    grammar, earlier, later = scene.grammar, figured(before), figured(after)
    sport = sport_in(before, grammar)
    if not later.figures:
        is_sport = grammar.find("sport", after) and not leftovers(
            grammar.without("sport", after), "outing_words", grammar
        )
        return bool(is_sport) and not sport and joint in ("comma", "colon") and is_only_measures(before, scene)
    if not (sport or is_only_measures(before, scene) or grammar.find("race", before)):
        return False
    own = sport_in(after, grammar)
    is_same = own == sport and not earlier.figures and joint != "stop"
    if not is_only_measures(grammar.without("sport", after) if is_same else after, scene):
        return False
    return not measures_in(earlier, sport, grammar).keys() & measures_in(later, sport or own, grammar).keys()


def _adds_amount(before: str, after: str, joint: Joint, scene: Scene) -> bool:
    """As in "weighed myself, 81.4" and "drank two bottles of water, 500 ml each"."""
    grammar, earlier, later = scene.grammar, figured(before), figured(after)
    if grammar.find("weighing", before) and not earlier.having("", *KILOGRAMS):
        return is_only_a_weight(after, scene) and not leftovers(earlier.outline, "weight_words", grammar)
    if later.having("percent") and grammar.find("body_fat", after):
        return is_only_a_weight(f"{before} {after}", scene)
    is_sized = any(figure.unit not in SERVINGS for figure in earlier.having(*MILLILITRES))
    if grammar.find("water", before) and not is_sized and later.having(*MILLILITRES) and joint != "and":
        return not leftovers(later.outline, "water_words", grammar) and later.outline.count(FIGURE) == 1
    return False


def _adds_food(left: str, right: str, joint: Joint, scene: Scene) -> bool:
    grammar, before, after = scene.grammar, scene.undated(left), scene.undated(right)
    slots = slot_in(before, grammar), slot_in(after, grammar)
    if all(slots) or any(
        mention.is_sure for mention in scene.sketch(right).mentions if not grammar.find("idiom", right)
    ):
        return False
    if any(report.type != "LogMeal" for report in reports_in(right, scene)):
        return False
    if grammar.full("meal_heading", before):
        is_food = is_bare_food(grammar.trim(after, "it_was"), grammar) or reports_in(right, scene)
        return bool(is_food or (joint == "colon" and not grammar.start("opener", after)))
    is_ahead = any(each.date and each.date > scene.world.today for each in scene.sketch(right).dated)
    is_appointment = scene.sketch(right).has_clock and not is_bare_food(after, grammar)
    if joint == "stop" or grammar.start("opener", after) or is_ahead or is_appointment:
        return False
    if any(report.type == "LogMeal" for report in reports_in(left, scene)):
        is_dish = joint == "and" and grammar.full("side_dish", after) and not scene.sketch(right).mentions
        is_next_meal = slots[1] and grammar.find("meal_heading", after) and not grammar.find("meal_phrase", after)
        return not is_next_meal and bool(is_dish or is_bare_food(after, grammar) or reports_in(right, scene))
    return is_bare_food(before, grammar) and is_bare_food(after, grammar)
