"""Reads one message of the onboarding conversation."""

import re
from dataclasses import replace

from stead.language.interview import chinese, choices, figures, health, lists, schedule
from stead.language.interview.answers import Answers, Asked, Verdict
from stead.language.interview.patterns import first_key, named, table
from stead.language.interview.sheet import STRUCK, Sheet, trimmed
from stead.language.interview.spelling import as_typed, tidy
from stead.language.lexicon import HAN

# From the most particular words to the most general: each strikes out what it has read.
_READERS = (
    health.read_named_limitations,
    schedule.open_by_shape,
    figures.read_figures,
    schedule.read_schedule,
    health.read_health,
    health.read_unnamed_medication,
    lists.read_exercises,
    lists.read_equipment,
    choices.read_named_choices,
    health.read_limitations,
    lists.read_allergy_to_it,
    lists.read_foods,
    choices.read_goals,
    choices.read_hinted_choices,
    lists.read_bare_foods,
    lists.read_unwanted_foods,
    health.read_unknown_limitation,
    lists.set_aside_other_allergies,
    figures.read_bare_numbers,
)
_LONGEST_ASIDE_WORDS = 1
_MOST_CLAUSES = 6
# A gloss is several times as long as its message, and is read while the user's write lock is held.
_LONGEST_GLOSSED_CHARS = 400


def read_answers(message: str, asked: Asked) -> Answers:
    if not HAN.search(message) or len(message) > _LONGEST_GLOSSED_CHARS:
        return _read_english(message, asked)
    gloss = chinese.glossed(message, asked)
    return chinese.completed(_read_english(gloss.text, asked), gloss, asked)


def _read_english(message: str, asked: Asked) -> Answers:
    sheet = Sheet(tidy(message), asked)
    if named("undo").fullmatch(sheet.text.strip(" .!")):
        return Answers(verdict="undo")
    questions = _take_questions(sheet)
    _read_facts(sheet)
    verdict = _verdict(sheet, is_asking=bool(questions))
    _read_out_of_turn(sheet)
    if not (questions or sheet.has_content) and sheet.unread_words:
        if "?" in sheet.text:
            questions = [sheet.text]
        elif verdict in (None, "yes") and _keep_unknown_answer(sheet):
            verdict = None
    _read_bare_verdict(sheet, verdict)
    subjects = [first_key("questions", question) or "other" for question in questions]
    if sheet.is_open("diet") and sheet.says("other_diet"):
        subjects.append("other_diets")
    if "limitations" in sheet.facts:
        sheet.facts["limitations"] = [as_typed(phrase, message) for phrase in sheet.facts["limitations"]]
    return Answers(
        sheet.facts,
        sheet.removed,
        sheet.nudges,
        verdict,
        questions=tuple(dict.fromkeys(subjects)),
        unread=" ".join(sheet.unread_words),
        missed=() if questions else _missed(sheet),
        question_words=" ".join(questions),
        is_greeting=sheet.says("greeting") and not (sheet.has_content or sheet.unread_words or verdict or questions),
    )


def _read_facts(sheet: Sheet) -> None:
    for read in _READERS:
        read(sheet)


def _take_questions(sheet: Sheet) -> list[str]:
    """The question "is 3 days enough?" states nothing, while "can we do 3 days?" is a request and stays to be read."""
    questions = []
    for match in sheet.find("{question}"):
        if not named("request").match(match["asked"]):
            # What a question lets slip about the user's health is still to be read.
            slip = named("disclosure").search(sheet.rest, *match.span("asked"))
            sheet.strike(match.start("asked"), slip.start() if slip else match.end("asked"))
            questions.append(match["asked"])
    return questions


def _untouched_clauses(sheet: Sheet) -> list[re.Match[str]]:
    return [clause for clause in named("clause").finditer(sheet.rest) if STRUCK not in clause[0]]


def _read_out_of_turn(sheet: Sheet) -> None:
    """A clause that says nothing to the open question may answer another. It counts if every word of it is read."""
    for clause in _untouched_clauses(sheet)[:_MOST_CLAUSES]:
        if named("not_out_of_turn").search(clause[0]) or sheet.is_background(clause.start()):
            continue
        for topic in table("limits")["out_of_turn"]:
            other = Sheet(clause[0].strip(), replace(sheet.asked, topics=(topic,)))
            _read_facts(other)
            is_new = all(name not in (*sheet.facts, *sheet.asked.known) for name in other.facts)
            if other.facts and is_new and not other.unread_words:
                sheet.facts |= other.facts
                sheet.strike(*clause.span())
                break


def _missed(sheet: Sheet) -> tuple[str, ...]:
    clauses = [each[0].strip() for each in _untouched_clauses(sheet) if not sheet.is_background(each.end())]
    missed = [each for each in clauses if named("telling").search(each) and not named("no_request").search(each)]
    return tuple(missed[:_MOST_CLAUSES])


def _verdict(sheet: Sheet, *, is_asking: bool) -> Verdict | None:
    if sheet.is_open("limitations", "health", "allergies") and list(sheet.take("{nothing_wrong}")):
        return "no"
    if sheet.is_open("offers") and list(sheet.take("{nothing_more}")) and not sheet.unread_words:
        return "unsure" if is_asking or "?" in sheet.text else "yes"
    skips = [match for match in sheet.take("{skip}") if not sheet.is_denied(*match.span())]
    hesitates = bool(list(sheet.take("{hesitation}")))
    firm, mild = list(sheet.take("{firm_yes}")), list(sheet.take("{mild_yes}"))
    refuses = bool(list(sheet.take("{no}")))
    if not refuses and any(sheet.is_denied(*match.span()) for match in firm + mild):
        # "Not good" refuses an offer. About health or injuries, it is far from a "none".
        return None if sheet.is_open(*table("none_means")) else "no"
    if skips:
        return "skip"
    if hesitates:
        return "unsure"
    if refuses:
        return "no"
    if not (firm or mild):
        return None
    reserved = is_asking or "?" in sheet.text or named("reservation").search(sheet.rest)
    return "unsure" if reserved or (not firm and len(sheet.unread_words) > _LONGEST_ASIDE_WORDS) else "yes"


def _keep_unknown_answer(sheet: Sheet) -> bool:
    """An answer about limitations or allergies is never dropped for being unfamiliar."""
    if sheet.asked.topics[:1] == ("limitations",):
        field, phrases = "limitations", [trimmed(sheet.rest.replace(STRUCK, " "), "limitation_edge")]
    elif sheet.asked.topics[:1] in (("allergies",), ("allergen",)):
        field, phrases = "allergies", lists.listed_names(sheet.rest)
    else:
        return False
    if kept := [phrase for phrase in phrases if re.search(r"[^\W\d]{3}", phrase)]:
        sheet.add(field, *kept)
        sheet.strike(0, len(sheet.text))
        lists.set_aside_other_allergies(sheet)
    return bool(kept)


def _read_bare_verdict(sheet: Sheet, verdict: Verdict | None) -> None:
    """What "no" or "none" means for each topic of the open question."""
    if verdict == "no" and not (sheet.says("correction") and sheet.facts):
        fields = [field for topic in sheet.asked.topics if (field := table("none_means").get(topic))]
        # "No, I'm in good health" says which half of the question it answers.
        if not any(sheet.facts.get(field) == [] for field in fields):
            for field in fields:
                sheet.add(field)
    if verdict == "no" and not sheet.facts and sheet.is_open("diet_type") and not sheet.removed:
        sheet.facts["diet_type"] = "omnivore"
    is_unexplained = set(sheet.facts) <= {"cleared"} and verdict != "no"
    # Where injuries were asked about in the same breath, a bare yes may mean either.
    says_yes = named("plain_yes").match(sheet.text) and not sheet.is_open("limitations")
    if sheet.is_open("health") and is_unexplained and (says_yes or sheet.facts.get("cleared")):
        sheet.add("health_flags", "other_condition")
