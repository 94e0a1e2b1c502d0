"""Handlers that create, change, tag, archive and delete habits."""

from stead.core.actions import Context, Outcome
from stead.core.errors import ConflictError, InvalidError, NotFoundError, shown
from stead.core.schema import Notice, camel_keys
from stead.core.scope import Row
from stead.habits import inputs
from stead.habits.definition import RHYTHM, changed_definition, new_definition
from stead.habits.lookup import descendants, find_habit
from stead.habits.tables import habit_logs, habit_tags, habits

_DEEPEST = 5


def create_habit(context: Context, action: inputs.CreateHabit) -> Outcome:
    parent = context.get(habits, action.parent_id, "habit", "parent_id") if action.parent_id else None
    if parent and parent["is_archived"]:
        raise ConflictError("HABIT_ARCHIVED", f"{shown(parent['title'])} is archived.", "parent_id")
    siblings = context.rows(habits, habits.c.parent_id == action.parent_id, ~habits.c.is_archived)
    warnings = []
    if any(row["title"].casefold() == action.title.casefold() for row in siblings):
        warnings.append(Notice(code="DUPLICATE_TITLE", message=f"You already had a habit called {action.title}."))
    habit = _insert(context, action, parent, _depth(context, parent))
    parts = [child.title for child in action.sub_habits or ()]
    return Outcome(habit["id"], habit["title"], _described(habit) | {"subHabits": parts}, warnings)


def _depth(context: Context, habit: Row | None) -> int:
    return 0 if habit is None else 1 + _depth(context, context.first(habits, habits.c.id == habit["parent_id"]))


def _insert(context: Context, source: inputs.NewHabit, parent: Row | None, depth: int) -> Row:
    if depth >= _DEEPEST:
        raise InvalidError("NESTING_TOO_DEEP", f"Habits nest at most {_DEEPEST} levels deep.", "sub_habits")
    habit = context.journal.insert(
        habits,
        **new_definition(source, parent, context.today),
        title=source.title,
        parent_id=parent["id"] if parent else None,
        position=context.next_position(habits),
        is_archived=False,
        created_at=context.now,
    )
    for child in source.sub_habits or ():
        _insert(context, child, habit, depth + 1)
    return habit


def update_habit(context: Context, action: inputs.UpdateHabit) -> Outcome:
    before = find_habit(context, action)
    title = action.new_title or (action.habit_id and action.title) or before["title"]
    fields = changed_definition(before, action, context.today)
    habit = context.journal.update(habits, before["id"], title=title, **fields)
    shared = (*RHYTHM, "due_date")
    for child in descendants(context, before):
        if all(child[name] == before[name] for name in shared):
            context.journal.update(habits, child["id"], **{name: habit[name] for name in shared})
    return Outcome(habit["id"], title, _described(habit) | {"previousTitle": before["title"]})


def archive_habit(context: Context, action: inputs.ArchiveHabit) -> Outcome:
    habit = find_habit(context, action)
    for row in (habit, *descendants(context, habit)):
        context.journal.update(habits, row["id"], is_archived=action.archived)
    return Outcome(habit["id"], habit["title"], {"archived": action.archived})


def delete_habit(context: Context, action: inputs.DeleteHabit) -> Outcome:
    habit = find_habit(context, action)
    context.journal.delete(habits, habits.c.id == habit["id"])
    tables = [change["table"] for change in context.journal.changes]
    counts = {"subHabitCount": tables.count(habits.name) - 1, "logCount": tables.count(habit_logs.name)}
    return Outcome(habit["id"], habit["title"], counts)


def assign_tag(context: Context, action: inputs.AssignTag) -> Outcome:
    habit, rows = find_habit(context, action), context.rows(habit_tags)
    spellings = {row["name"].casefold(): row["name"] for row in rows}
    names = list(dict.fromkeys(spellings.setdefault(name.casefold(), name) for name in action.tag_names))
    present = {row["name"] for row in rows if row["habit_id"] == habit["id"]}
    for name in names:
        if name not in present:
            context.journal.insert(habit_tags, habit_id=habit["id"], name=name)
    return Outcome(habit["id"], habit["title"], {"tagNames": names})


def remove_tag(context: Context, action: inputs.RemoveTag) -> Outcome:
    habit, unwanted = find_habit(context, action), {name.casefold() for name in action.tag_names}
    carried = context.rows(habit_tags, habit_tags.c.habit_id == habit["id"], order_by=habit_tags.c.name)
    rows = [row for row in carried if row["name"].casefold() in unwanted]
    if not rows:
        message = f"{shown(habit['title'])} has no tag {' or '.join(map(shown, action.tag_names))}."
        raise NotFoundError("NOT_FOUND", message, "tag_names", entity_name=habit["title"])
    context.journal.delete(habit_tags, habit_tags.c.id.in_([row["id"] for row in rows]))
    return Outcome(habit["id"], habit["title"], {"tagNames": [row["name"] for row in rows]})


def _described(habit: Row) -> Row:
    described: Row = camel_keys({name: habit[name] for name in inputs.HabitFields.model_fields})
    return described
