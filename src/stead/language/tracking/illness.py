"""Reads illness and recovery, which pause and resume habits, lifts and climbs together."""

from stead.language.clauses.clause import Clause, confirmation
from stead.language.habits.naming import Readings
from stead.language.habits.pausing import pause_dates
from stead.language.scene import Scene, blanked


def read_illness(clause: Clause, scene: Scene) -> Readings:
    grammar, text = scene.grammar, clause.text
    if clause.mood in ("question", "other_person"):
        return ()
    if grammar.full("resume_coaching", text):
        return (clause.action("ResumeCoaching", {}),)
    if grammar.full("recovered", scene.undated(text)) and scene.world.records.is_paused():
        return (confirmation((clause.action("ResumeCoaching", {}),), grammar.say("resume_coaching"), scene),)
    is_ill = grammar.start("unwell", scene.undated(text))
    is_asked_for = grammar.find("pause_coaching", text) or (is_ill and grammar.find("pause_word", text))
    if not is_ill and not (is_asked_for and clause.mood in ("plain", "future")):
        return ()
    args = _dates(text, scene, is_ill=bool(is_ill)) | ({"reason": grammar.say("illness")} if is_ill else {})
    pause = clause.action("PauseCoaching", args)
    # "I'm ill today" may be only a remark, while an end to it is given for a purpose.
    if is_asked_for or (args.get("until", "") > str(scene.world.today) and clause.mood != "hypothetical"):
        return (pause,)
    return (confirmation((pause,), grammar.say("pause_today" if "until" in args else "pause_ill"), scene),)


def _dates(text: str, scene: Scene, *, is_ill: bool) -> dict[str, str]:
    """Words for when it began, or for how long it has lasted, say nothing of when it ends."""
    grammar, today = scene.grammar, scene.world.today
    past = [match.span() for match in grammar.find_all("lasted_so_far", text)]
    began = {}
    if since := grammar.find("since", text):
        for phrase in scene.sketch(text).dated:
            # With no illness to date, only "since Monday" is a time: "since I'm away on Monday" is a reason.
            is_start = is_ill or not text[since.end() : phrase.start].strip()
            if is_start and phrase.end > since.start() and not grammar.find("until", text[since.end() : phrase.start]):
                past.append((phrase.start, phrase.end))
                began = {"from": str(min(phrase.date or today, today))}
                break
    return pause_dates(blanked(text, past, grammar.space) if past else text, scene) | began


def continues_illness(left: str, right: str, scene: Scene) -> bool:
    """As in "I have the flu, pause everything until Friday"."""
    grammar = scene.grammar
    if grammar.find("unwell", left) and grammar.start("unwell", scene.undated(left)):
        return bool(grammar.find("pause_word", right) or grammar.start("back_on", right))
    return bool(grammar.find("pause_coaching", left) and grammar.start("unwell", right))
