"""Which health flags change what is safe to eat."""

import re
from collections.abc import Iterable

NO_DEFICIT_FLAGS = {"pregnant": "pregnancy", "breastfeeding": "breastfeeding", "eating_disorder": "an eating disorder"}
# Flags are free text, and one that is missed would let a deficit through.
_FLAG_WORDS = {
    "pregnant": "pregnan|expecting|怀孕|孕期|孕妇",
    "breastfeeding": "breast.?feed|lactat|nursing|哺乳",
    "eating_disorder": "eating.disorder|disordered.eating|anorexi|bulimi|binge.eating|进食障碍|厌食|暴食",
    "kidney_disease": r"kidney|\brenal|\bckd|dialysis|nephr|肾",
}


def known_flags(health_flags: Iterable[str]) -> set[str]:
    text = " ".join(health_flags).casefold().replace("_", " ")
    return {flag for flag, words in _FLAG_WORDS.items() if re.search(words, text)}
