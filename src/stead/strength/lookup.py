"""Finding the exercise that a user means, given their plan and what they have lifted."""

import sqlalchemy as sa

from stead.core.scope import Scope
from stead.profile.tables import workout_exercises
from stead.strength.library import exercises_by_id
from stead.strength.names import Named, match_exercise, mended, names_equipment, own_exercise, variants
from stead.strength.tables import exercise_swaps, workout_sets

_sets = workout_sets.c
_SELECT_LOGGED = (
    sa.select(_sets.exercise_id, _sets.exercise_name)
    .where(_sets.user_id == sa.bindparam("user"), _sets.exercise_id.in_([sa.bindparam("id"), sa.bindparam("own_id")]))
    .limit(1)
)
_SELECT_FAMILIAR = sa.select(
    sa.or_(
        *(
            sa.exists().where(column.table.c.user_id == sa.bindparam("user"), column == sa.bindparam("id"))
            for column in (_sets.exercise_id, workout_exercises.c.exercise_id, exercise_swaps.c.replacement_id)
        )
    )
)


def find_exercise(scope: Scope, name: str) -> Named | None:
    """One of the library's, or one of the user's own that has been logged."""
    wanted = {"user": scope.user.id, "id": name, "own_id": own_exercise(name).id}
    own = scope.connection.execute(_SELECT_LOGGED, wanted).first()
    if own and own.exercise_id not in exercises_by_id():
        return Named(own.exercise_id, own.exercise_name)
    return _in_library(scope, name) or _in_library(scope, mended(name))


def _in_library(scope: Scope, name: str) -> Named | None:
    """With no equipment named, "bench press" is the kind that the user does, and otherwise the usual kind."""
    usual = match_exercise(name)
    candidates = [usual] if usual else []
    if not names_equipment(name) and not (usual and name in (usual.id, usual.name)):
        candidates += [each for each in variants(name) if each != usual]
    if not candidates:
        return None
    familiar = (each for each in candidates if len(candidates) > 1 and _is_familiar(scope, each.id))
    chosen = next(familiar, candidates[0])
    return Named(chosen.id, chosen.name)


def _is_familiar(scope: Scope, exercise_id: str) -> bool:
    return bool(scope.connection.scalar(_SELECT_FAMILIAR, {"user": scope.user.id, "id": exercise_id}))
