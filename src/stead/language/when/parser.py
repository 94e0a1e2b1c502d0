"""Matches the rules of a grammar against one text."""

from collections.abc import Callable, Sequence

from stead.language.when.grammar import Check, Grammar, Items, Parts, Reference
from stead.language.when.tokens import TERMINALS, Token, kind_of

Match = tuple[int, Parts]
"""The position after the match, and what it set."""

_DEEPEST = 80
"""Rules within rules. No real phrase comes near it, and "1-1-1-..." would exhaust the stack."""
_NO_PARTS: Parts = {}


class Parser:
    """One text, with what has been matched in it so far. `spend` is told of each step of work."""

    def __init__(self, grammar: Grammar, tokens: Sequence[Token], spend: Callable[[int], None]) -> None:
        self.tokens = tokens
        self._spend = spend
        self._outermost: dict[tuple[str, int], list[Match]] = {}
        # The end of the text has no word and no kind.
        self._words = [*(token.word for token in tokens), "", ""]
        self._kinds = [*map(kind_of, tokens), "", ""]
        self._starting = list(map(grammar.starting_with, self._words, self._kinds))
        self._known: list[dict[str, list[Match]]] = [{} for _ in self._words]

    def starts(self, rule: str) -> list[int]:
        """The positions at which the rule is worth trying."""
        return [at for at in range(len(self.tokens)) if rule in self._starting[at]]

    def longest_first(self, rule: str, at: int) -> list[Match]:
        if (rule, at) not in self._outermost:
            self._outermost[rule, at] = sorted(self._matches(rule, at, 0), key=lambda match: -match[0])
            # Rules look only forwards, so the inner matches of a position that has been passed need not be kept.
            self._known[at].clear()
        return self._outermost[rule, at]

    def _matches(self, rule: str, at: int, depth: int) -> list[Match]:
        """Every way the rule matches from here. Of two that end together and set the same parts, the first written."""
        found = self._known[at].get(rule)
        if found is None:
            found, tried = [], 0
            if rule in TERMINALS and at < len(self.tokens):
                found = [(end, {"value": value}) for end, value in TERMINALS[rule](self.tokens, at)]
            elif depth < _DEEPEST:
                word, kind = self._words[at + 1], self._kinds[at + 1]
                for items, seconds in self._starting[at].get(rule, ()):
                    if seconds is None or word in seconds or kind in seconds:
                        found += self._run(items, at, depth + 1)
                        tried += 1
            self._spend(tried + len(found))
            found = self._known[at][rule] = _distinct(found) if len(found) > 1 else found
        return found

    def _run(self, items: Items, at: int, depth: int, *, keeps_parts: bool = True) -> list[Match]:
        reached: list[Match] = [(at, _NO_PARTS)]
        for item in items:
            before, reached = reached, []
            for position, parts in before:
                if isinstance(item, str):
                    if self._words[position] == item:
                        reached.append((position + 1, parts))
                elif isinstance(item, Reference):
                    if item.rule in self._starting[position] or item.rule in TERMINALS:
                        reached += self._extended(parts if keeps_parts else _NO_PARTS, item, position, depth)
                elif self._allows(item, parts if keeps_parts else _NO_PARTS, position, depth):
                    reached.append((position, {**parts, **item} if isinstance(item, dict) else parts))
            if not reached:
                break
        return reached

    def _extended(self, parts: Parts, item: Reference, at: int, depth: int) -> list[Match]:
        extended: list[Match] = []
        for end, more in self._matches(item.rule, at, depth):
            if item.limits and not item.limits[0] <= more["value"] <= item.limits[1]:
                continue
            if item.key:
                if item.key not in parts:
                    extended.append((end, {**parts, item.key: more.get("value", more)}))
            elif not more or item.rule in TERMINALS:
                extended.append((end, parts))
            elif parts.keys().isdisjoint(more):
                extended.append((end, {**parts, **more} if parts else more))
        return extended

    def _allows(self, item: Check | Parts, parts: Parts, at: int, depth: int) -> bool:
        if not isinstance(item, Check):
            return parts.keys().isdisjoint(item)
        if item.rule is not None:
            return self._follows(item.rule, at, depth + 1) == (item.sign == "&")
        if at == len(self.tokens):
            return item.sign == "$"
        return item.sign == "~" and self.tokens[at].is_glued

    def _follows(self, group: str, at: int, depth: int) -> bool:
        """A look ahead keeps no parts, so its items cannot clash with each other."""
        word, kind = self._words[at + 1], self._kinds[at + 1]
        for items, seconds in self._starting[at].get(group, ()):
            if (seconds is None or word in seconds or kind in seconds) and self._run(
                items, at, depth, keeps_parts=False
            ):
                return True
        return False


def _distinct(matches: list[Match]) -> list[Match]:
    if len({end for end, _ in matches}) == len(matches):
        return matches
    distinct: dict[object, Match] = {}
    for end, parts in matches:
        distinct.setdefault((end, _shape(parts)), (end, parts))
    return list(distinct.values())


def _shape(parts: Parts) -> frozenset[object]:
    return frozenset([(key, _shape(value)) if isinstance(value, dict) else key for key, value in parts.items()])
