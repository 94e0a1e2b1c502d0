"""From the words that name a habit to an action on it, by way of a question when several fit."""

from collections.abc import Callable, Sequence
from typing import Any

from stead.language.clauses.clause import Clause
from stead.language.readings import Choice, KnownHabit, Question, Reading
from stead.language.scene import Scene

Readings = tuple[Reading, ...]

LONGEST_TITLE_CHARS = 200
_MOST_CHOICES = 8


def name_of(habit: KnownHabit, scene: Scene) -> dict[str, Any]:
    """The fields that name it in an action."""
    namesakes = sum(other.title.casefold() == habit.title.casefold() for other in scene.world.habits)
    return {"title": habit.title} | ({"habitId": habit.id} if namesakes > 1 and habit.id else {})


def active_habits(scene: Scene) -> list[KnownHabit]:
    return [habit for habit in scene.world.habits if not habit.is_archived]


def for_one_of(
    habits: Sequence[KnownHabit], act: Callable[[KnownHabit], Readings], clause: Clause, scene: Scene
) -> Readings:
    if len(habits) == 1:
        return act(habits[0])
    choices = [Choice(_label(habit, scene), act(habit)) for habit in habits[:_MOST_CHOICES]]
    offered = tuple(choice for choice in choices if choice.readings)
    if not offered:
        return ()
    question = Question("which_habit", scene.grammar.say("which_habit"), offered)
    return (Reading(clause.source, "ask", offered[0].readings[0].type, {}, question),)


def habits_named(words: str, scene: Scene) -> Sequence[KnownHabit]:
    """The habits that these words, and nothing besides, could name. "It" is the last one touched, or else any."""
    grammar = scene.grammar
    words = words.strip(" \"'“”")
    if grammar.full("target_pronoun", words):
        return [scene.world.last_habit] if scene.world.last_habit else active_habits(scene)
    if exact := [habit for habit in scene.world.habits if habit.title.casefold() == words.casefold()]:
        return exact
    sketch = scene.sketch(words)
    is_only_a_name = len(sketch.mentions) == 1 and not sketch.dated and grammar.full("only_a_name", sketch.text)
    return sketch.mentions[0].habits if is_only_a_name else ()


def unknown_title(words: str, scene: Scene) -> str | None:
    """The title that a command gives to a habit which does not exist."""
    match = scene.grammar.full("name", words.strip(" \"'“”"))
    return as_title(match["name"]) if match else None


def as_title(words: str) -> str:
    return (words[:1].upper() + words[1:])[:LONGEST_TITLE_CHARS]


def _label(habit: KnownHabit, scene: Scene) -> str:
    parent = next((other for other in scene.world.habits if habit.parent_id and other.id == habit.parent_id), None)
    return f"{habit.title} ({parent.title})" if parent else habit.title
