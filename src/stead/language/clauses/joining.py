"""Puts back together the pieces that are one clause: lists, trailing details and afterthoughts."""

from dataclasses import replace

from stead.language.clauses.clause import LONGEST_CLAUSE_CHARS
from stead.language.clauses.pieces import Piece
from stead.language.events import is_second_thought, lacks_title, names_an_event
from stead.language.numbers import with_digits
from stead.language.scene import AMOUNT, Scene, blanked
from stead.language.tracking.joining import is_one_report
from stead.language.tracking.lifts import is_only_figures
from stead.language.tracking.reports import reports_in
from stead.language.when import find_durations, find_recurrence


def join(pieces: list[Piece], text: str, scene: Scene) -> list[Piece]:
    joined: list[Piece] = []
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        last = joined[-1] if joined else None
        if last and piece.end - last.start <= LONGEST_CLAUSE_CHARS and _continues(last, piece, following, text, scene):
            joined[-1] = replace(last, end=piece.end, has_question_mark=piece.has_question_mark)
        else:
            joined.append(piece)
    return joined


def core(words: str, scene: Scene) -> str:
    """The words without courtesies and fillers at either end."""
    return scene.grammar.trim(words.strip(" ,"), "lead_in", "sign_off")


def _continues(last: Piece, piece: Piece, following: Piece | None, text: str, scene: Scene) -> bool:
    left, right = (core(text[each.start : each.end], scene) for each in (last, piece))
    grammar = scene.grammar
    left_as_said, right_as_said = (text[each.start : each.end].strip() for each in (last, piece))
    gap = text[last.end : piece.start]
    is_verdict = grammar.find("verdict_gap", gap) and grammar.full("verdict", right_as_said)
    is_unlogging = grammar.full("unlog_it", right) and grammar.full("denial", scene.sketch(left).text)
    if is_verdict or is_unlogging or (right and _opens_a_correction(left_as_said, right, scene)):
        return True
    if grammar.full("log_it", right) and grammar.start("past_statement", left):
        return False
    if (is_one := _is_one_report(left, right, right_as_said, piece, scene)) is not None:
        return is_one
    if not left or not right or _stand_apart(left, right, right_as_said, scene):
        return False
    if grammar.full("heading", left) or (piece.joint != "stop" and _is_detail(left, scene)):
        return True
    if grammar.full("afterthought", right):
        return not (grammar.full("heading", right) and following and following.joint == "colon")
    if _is_detail(right, scene):
        heads_next = following and (following.joint == "colon" or (piece.joint, following.joint) == ("stop", "comma"))
        return not (heads_next and scene.sketch(right).times)
    if _gives_the_time(left, right, scene):
        return True
    if grammar.start("listing", left):
        return _extends_list(left, right, piece, gap, scene)
    return piece.joint not in ("stop", "but") and _completes(left, right, piece, scene)


def _opens_a_correction(left_as_said: str, right: str, scene: Scene) -> bool:
    """As the "no" of "no, 10am" and the "sorry" of "sorry, 65 kg" do."""
    is_opening = scene.grammar.start("fix_lead", left_as_said) and not scene.grammar.trim(left_as_said, "fix_lead")
    if is_opening and is_only_figures(right, scene):
        return True
    return bool(scene.grammar.full("second_try", left_as_said)) and _is_detail(right, scene)


def _is_one_report(left: str, right: str, right_as_said: str, piece: Piece, scene: Scene) -> bool | None:
    """None unless one of the two is about a lift, an outing, a drink, a weigh-in, a meal or a plan."""
    grammar = scene.grammar
    if not left or not right or grammar.start("second_try", right_as_said) or _corrects(left, right, scene):
        return False if left and reports_in(left, scene) else None
    is_question = piece.has_question_mark and not grammar.find("polite", right_as_said)
    is_one = is_one_report(left, right, piece.joint, scene)
    return False if is_one and is_question else is_one


def _corrects(left: str, right: str, scene: Scene) -> bool:
    """After "log my lunch", "it was soup" goes on with it."""
    return bool(scene.grammar.start("correction", right)) and not scene.grammar.full("meal_heading", left)


def _stand_apart(left: str, right: str, right_as_said: str, scene: Scene) -> bool:
    grammar = scene.grammar
    return bool(
        grammar.full("greeting", left)
        or grammar.full("thanks", right)
        or grammar.full("retraction", right)
        or grammar.start("correction", right)
        or (grammar.start("second_try", right_as_said) and scene.sketch(left).times)
        or is_second_thought(left, right)
    )


def _gives_the_time(left: str, right: str, scene: Scene) -> bool:
    """As in "add my exam, it's on Friday at 9"."""
    lead = scene.grammar.start("it_is", right)
    return bool(
        lead and not scene.sketch(left).times and names_an_event(left) and _is_detail(right[lead.end() :], scene)
    )


def _is_detail(words: str, scene: Scene) -> bool:
    """It has only dates, times, amounts or a schedule."""
    sketch = scene.sketch(words)
    if sketch.mentions:
        return False
    recurrence = find_recurrence(words)
    spans = [(each.start, each.end) for each in sketch.times] + [(each.start, each.end) for each in sketch.amounts]
    spans += [(each.start, each.end) for each in find_durations(words)] + list(recurrence.spans if recurrence else ())
    return not scene.grammar.without("detail", blanked(words, spans)).strip(f" ,:-{AMOUNT}")


def _extends_list(left: str, right: str, piece: Piece, gap: str, scene: Scene) -> bool:
    grammar = scene.grammar
    if piece.joint == "colon" or grammar.start("list_item", right):
        return True
    if grammar.start("tagged_as", left) and grammar.start("tag_pair", scene.sketch(right).text):
        return False
    has_parts = grammar.find("parts_marker", left) or grammar.find("routine_word", left)
    if (has_parts and piece.joint in ("and", "comma")) or (":" in left + gap and "\n" in gap):
        return _could_be_a_part(right, scene)
    if piece.joint in ("stop", "but") or grammar.start("opener", right):
        return False
    return not scene.sketch(right).dated or find_recurrence(right) is not None


def _could_be_a_part(words: str, scene: Scene) -> bool:
    """A part may be worded as a command ("log food"), but it is not about the user's habits, the past or a date."""
    grammar, sketch = scene.grammar, scene.sketch(words)
    is_about_a_habit = sketch.mentions or grammar.find("refers_back", words) or grammar.find("habit_word", words)
    is_command = grammar.start("own_command", words) and (is_about_a_habit or sketch.times)
    is_appointment = any(phrase.clock for phrase in sketch.dated)
    is_statement = grammar.start("own_subject", words) or grammar.start("past_statement", words)
    return not (is_command or is_appointment or is_statement)


def _completes(left: str, right: str, piece: Piece, scene: Scene) -> bool:
    grammar, before, after = scene.grammar, scene.sketch(left), scene.sketch(right)
    if piece.joint == "colon":
        return bool(grammar.full("list_verb", before.text) or grammar.start("own_command", left) or not after.mentions)
    if grammar.start("opener", after.text) or grammar.start("opener", right) or grammar.start("weak_opener", right):
        return False
    if after.times and (before.has_clock or before.mentions or (before.dated and after.dated)):
        return False
    if any(mention.habits for mention in after.mentions):
        return bool(grammar.start("reminder", left))
    if before.mentions and not before.has_clock:
        return piece.joint == "and" and not after.mentions and bool(grammar.find("prepositional_end", before.text))
    if piece.joint == "comma" and after.times and not before.times:
        # What comes before an appointment is a remark, unless it has begun to describe it.
        return names_an_event(left) or bool(grammar.find("open_list", left))
    if piece.joint == "comma" and before.has_clock and not grammar.start("appointment_detail", right):
        return lacks_title(left, scene.world)
    return not (grammar.find("measured", with_digits(left)) and grammar.find("measured", with_digits(right)))
