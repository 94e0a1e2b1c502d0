"""Finds what was eaten, and at which meal. Which foods the words name is for the food diary to work out."""

from stead.language.grammar import Grammar
from stead.language.scene import Scene
from stead.language.tracking.report import Report

SLOTS = ("breakfast", "lunch", "dinner", "snack")
_LONGEST_BARE_FOOD_WORDS = 12


def find_meal(words: str, scene: Scene) -> list[Report]:
    grammar = scene.grammar
    slot = slot_in(words, grammar)
    fields = {"slot": slot} if slot else {}
    is_for_a_meal = grammar.find("meal_phrase", words)
    rest = grammar.without("meal_phrase", words).strip(" ,:") if is_for_a_meal else words
    for rule in ("meal_told", "meal_taken"):
        for match in grammar.each_full(rule, rest):
            food, lead = grammar.trim(match["food"], "food_start", "food_end"), match["lead"]
            if slot and (grammar.full("only_a_meal", food) or not food):
                return [_planned(fields, lead, words, grammar)]
            food = grammar.trim(food, "meal_start")
            is_known = is_food(grammar.trim(food, None, "beside_food") if rule == "meal_taken" else food, grammar)
            # "Lunch was lovely" names a meal and no food, while whatever was eaten is food.
            is_got = rule == "meal_taken" and grammar.find("getting", rest[: match.start("food")])
            is_evident = (is_for_a_meal and not is_got) or (rule == "meal_told" and grammar.find("eating", rest))
            is_listed = rule == "meal_told" and grammar.find("meal_list", rest)
            if food and (is_known or is_evident or is_listed) and not grammar.full("not_food", food):
                return [Report("LogMeal", {"text": food} | fields, lead, is_doubtful=bool(is_got and not slot))]
            if rule == "meal_told" and grammar.find("eating", rest):
                return []
    if slot and grammar.full("only_a_meal", words) and grammar.find("meal_done", words):
        return [_planned(fields, "", words, grammar)]
    food = grammar.trim(rest, "food_start", "food_end")
    if is_for_a_meal and is_bare_food(food, grammar):
        return [Report("LogMeal", {"text": food} | fields)]
    is_counted = grammar.start("counted_food", food) and is_bare_food(food, grammar)
    return [Report("LogMeal", {"text": food}, is_doubtful=True)] if is_counted else []


def slot_in(words: str, grammar: Grammar) -> str | None:
    return next((slot for slot in SLOTS if grammar.find(f"meal_{slot}", words)), None)


def is_food(words: str, grammar: Grammar) -> bool:
    return bool(grammar.find("known_food", words) or (grammar.lang != "en" and Grammar("en").find("known_food", words)))


def is_bare_food(words: str, grammar: Grammar) -> bool:
    """Food, with nothing said about it."""
    is_short = len(words.split()) <= _LONGEST_BARE_FOOD_WORDS
    return is_short and is_food(words, grammar) and not grammar.find("food_remark", words)


def _planned(fields: dict[str, str], lead: str, words: str, grammar: Grammar) -> Report:
    if grammar.find("as_planned", words):
        return Report("LogMeal", fields, lead)
    return Report("LogMeal", fields, lead, missing="which_food", options=((grammar.say("as_planned"), {}),))
