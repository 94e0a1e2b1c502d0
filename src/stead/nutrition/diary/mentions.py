"""Cuts "2 eggs and a slice of toast" into its foods, each with its amount. It does not yet say which foods they are."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from stead.language.lexicon import HAN
from stead.language.numbers import with_digits
from stead.nutrition.diary.amounts import EXACT_UNITS, Amount
from stead.nutrition.diary.edibles import everyday
from stead.nutrition.diary.vocabulary import Key, Word, vocabulary, words_in

_LONGEST_PHRASE = 8
_FRACTION = re.compile(r"(?:\b([0-9]{1,2}) )?\b([0-9])[/⁄]([1-9])\b")
_NAME_ROLES = ("food", "word", "cooking", "frying")


@dataclass(frozen=True)
class Mention:
    label: str
    """The food as it was written. Empty where there is only a figure, as in "450 kcal"."""
    words: Key
    amount: Amount
    measure: str | None
    figures: dict[str, float]


class _Token(NamedTuple):
    role: str
    value: str
    words: Sequence[Word]


def mentions_in(text: str) -> list[Mention]:
    text = _with_plain_numbers(text)
    parts: list[list[_Token]] = []
    for part in _parts(list(_tokens(words_in(text)))):
        if parts and not any(token.role in _NAME_ROLES for token in part):
            # "Lasagne, 600 kcal" and "rice, 200 g" finish the food before them.
            parts[-1] += part
        else:
            parts.append(part)
    mentions = [_mention(text, part) for part in parts]
    return [each for each in mentions if each.words or each.figures]


def is_the_plan(text: str) -> bool:
    """Whether the text says no more than "as planned"."""
    return {token.role for token in _tokens(words_in(text))} - {"filler"} == {"planned"}


def _with_plain_numbers(text: str) -> str:
    text = re.sub(r"(?<=[0-9])(?=[¼½¾⅓⅔])", " ", text)
    text = unicodedata.normalize("NFKC", text)
    text = _FRACTION.sub(lambda match: f"{int(match[1] or 0) + int(match[2]) / int(match[3]):.3g}", text)
    # After a number 两 is the weight of 50 g, and not another two.
    text = re.sub(r"(?<=[一二三四五六七八九半0-9])两", " liang ", text)
    text = re.sub(r"(?<=[\u3400-\u9fff]) +(?=[\u3400-\u9fff]{2})", ",", text)
    pieces = _names_with_numerals().split(text)
    return "".join(piece if index % 2 else with_digits(piece) for index, piece in enumerate(pieces))


@cache
def _names_with_numerals() -> re.Pattern[str]:
    """三明治 is a sandwich and not three of anything, and Coke Zero is more than none."""
    keys = (*everyday().foods, *everyday().carriers, *vocabulary().roles)
    names = (("" if HAN.match(key[0]) else " ").join(key) for key in keys)
    risky = [name for name in names if with_digits(name) != name]
    return re.compile(f"({'|'.join(sorted(risky, key=len, reverse=True))})", re.IGNORECASE)


def _tokens(words: Sequence[Word]) -> Iterator[_Token]:
    """The longest known phrase at each point, so that "mac and cheese" holds no separator and 小米 no size."""
    foods, roles, position = everyday(), vocabulary().roles, 0
    while position < len(words):
        for end in range(min(len(words), position + _LONGEST_PHRASE), position, -1):
            key = tuple(word.plain for word in words[position:end])
            if found := ("food", "") if key in foods.foods or key in foods.carriers else roles.get(key):
                break
        else:
            plain = words[position].plain
            found = ("count", plain) if plain[0] in "0123456789" and plain[-1] != "%" else ("word", "")
        yield _Token(*found, words[position:end])
        position = end


def _parts(tokens: Sequence[_Token]) -> list[list[_Token]]:
    """A part ends at a separator, and where the next food's count begins: 两个包子一个鸡蛋."""
    parts: list[list[_Token]] = [[]]
    for index, token in enumerate(tokens):
        if token.role in ("separator", "negation") or _begins_another(parts[-1], tokens[index:]):
            parts.append([])
        if token.role != "separator":
            parts[-1].append(token)
    return [part for part in parts if part and part[0].role != "negation"]


def _begins_another(part: Sequence[_Token], ahead: Sequence[_Token]) -> bool:
    roles = [token.role for token in part if token.role != "filler"]
    if not ("food" in roles or "word" in roles):
        return False
    if ahead[0].role in ("food", "word"):
        return roles[0] in _NAME_ROLES and "count" in roles
    if ahead[0].role != "count":
        return False
    following = next((token.role for token in ahead[1:] if token.role not in ("unit", "size", "filler")), None)
    # In "rice 150 g chicken 200 g" and 鸡蛋两个牛奶一杯 each count follows its food.
    is_its_own = "count" not in roles and len(ahead) > 1 and ahead[1].role == "unit"
    return following in _NAME_ROLES and not (is_its_own and ahead[-1].role not in _NAME_ROLES)


def _mention(text: str, tokens: Sequence[_Token]) -> Mention:
    figures: dict[str, float] = {}
    counts: list[float] = []
    name: list[_Token] = []
    measure: list[_Token] = []
    unit = size = None
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        if token.role == "count" and after and after.role == "figure":
            figures[after.value] = float(token.value)
        elif token.role == "figure" and before and before.role == "count":
            continue
        elif token.role == "count":
            # 一碗半 is a bowl and a half.
            is_and_a_half = token.words[0].plain == "半" and counts
            counts = [*counts[:-1], counts[-1] + 0.5] if is_and_a_half else [*counts, float(token.value)]
            measure.append(token)
        elif token.role == "unit" and _is_unit(token, before, after, has_name=bool(name)):
            unit = _more_exact(unit, token.value)
            measure.append(token)
        elif token.role == "size" and not name:
            size = token.value
            measure.append(token)
        elif token.role != "filler":
            name.append(token)
    label = text[name[0].words[0].start : name[-1].words[-1].end] if name else ""
    amount = Amount(_product(counts), unit, size, is_plural=label.casefold().endswith("s") and _lost_its_s(name))
    words = tuple(word.plain for token in name for word in token.words)
    return Mention(label, words, amount, _measure_text(text, measure, amount), figures)


def _is_unit(token: _Token, before: _Token | None, after: _Token | None, *, has_name: bool) -> bool:
    """Units are found in "rice 200 g", "pizza slice" and "bowl of rice", but not in "pot roast" or "whole wheat"."""
    if before is not None and before.role in ("count", "size", "unit"):
        return after is None or after.role != "word" or token.words[0].plain != "whole"
    if has_name:
        return token.value in ("slice", "piece") and after is None and not HAN.match(token.words[0].plain)
    return after is not None and after.role in ("filler", "food", "size")


def _more_exact(known: str | None, new: str) -> str:
    """Of the two units in "a 330 ml can", the millilitres count."""
    return known if known in EXACT_UNITS else new


def _product(counts: Sequence[float]) -> float | None:
    """So that "2 x 150 g" is 300 g, and "a 200 g steak" 200."""
    return math.prod(counts) if counts else None


def _lost_its_s(name: Sequence[_Token]) -> bool:
    return not name[-1].words[-1].plain.endswith("s")


def _measure_text(text: str, tokens: Sequence[_Token], amount: Amount) -> str | None:
    if amount.unit in ("g", "kg") or (amount.unit is None and amount.quantity in (None, 1)):
        return None
    if amount.unit is None:
        return f"× {amount.quantity:g}"
    said = [text[token.words[0].start : token.words[-1].end] for token in tokens if token.role != "count"]
    gap = "" if HAN.search(text) else " "
    said = said if gap else sorted(said, key=lambda word: word not in "大中小")
    return gap.join([f"{amount.quantity or 1:g}", *said]).replace("liang", "两")
