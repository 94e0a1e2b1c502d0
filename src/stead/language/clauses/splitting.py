"""From a message to its clauses."""

from stead.language.clauses.clause import LONGEST_CLAUSE_CHARS, Clause, mood_of
from stead.language.clauses.joining import core, join
from stead.language.clauses.pieces import Piece, cut
from stead.language.clauses.sharing import share
from stead.language.clauses.spelling import Spelled, respell
from stead.language.scene import Scene

_MOST_PIECES = 60


def split(message: str, scene: Scene) -> list[Clause]:
    spelled = respell(message, scene.grammar.lang)
    pieces = cut(spelled.text, scene)
    joined = join(pieces[:_MOST_PIECES], spelled.text, scene)
    if len(pieces) <= _MOST_PIECES:
        return share([_clause(piece, spelled, scene) for piece in joined], scene)
    # The last clause may go on beyond the limit, so it is left unread with the rest.
    unread = Clause(spelled.as_typed(joined[-1].start, len(spelled.text)), "")
    return [*share([_clause(piece, spelled, scene) for piece in joined[:-1]], scene), unread]


def _clause(piece: Piece, spelled: Spelled, scene: Scene) -> Clause:
    words, source = spelled.text[piece.start : piece.end].strip(), spelled.as_typed(piece.start, piece.end)
    if len(words) > LONGEST_CLAUSE_CHARS:
        return Clause(source, "", piece.joint)
    text = words if scene.grammar.full("greeting", words) else core(words, scene) or words
    is_request = scene.grammar.find("polite", words)
    mood = mood_of(text, scene, has_question_mark=piece.has_question_mark and not is_request)
    return Clause(source, text, piece.joint, mood)
