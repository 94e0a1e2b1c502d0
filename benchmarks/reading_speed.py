"""The built-in reader's CPU time on usual messages and on the longest: python -m benchmarks.reading_speed"""

import random
import statistics
import time
from collections.abc import Iterator

from benchmarks.language.cases import NOW, SENTENCES, ZONE, Case, load_batch
from stead.language.reader import read
from stead.language.readings import KnownHabit, World

LONGEST_CHARS = 4000
_HABITS = (
    "Running, Meditation, Reading, Stretching, Journaling, Spanish practice, Floss, Vitamins, 跑步, 冥想, 阅读, 背单词"
)
WORLD = World(NOW, ZONE, NOW.date(), habits=[KnownHabit(title, title) for title in _HABITS.split(", ")])
_REPEATED = (
    '1|1 |1-|1/|1.|1,|9:30 |9am |one |twenty |a|a | |\n|(|"|✅|§|'
    "monday |monday, |every |every monday and |at 9 to |may 5 |in 2 hours |next week |tomorrow |"
    "I ran. |I ran and |ran, |log |skip floss, |add a habit |I want to start yoga, |tag running as a, |"
    "remind me to |dentist tomorrow at 9. |cancel the meeting and |move it to 5, |bench 3x8 at 60, |"
    "100x5, |100x5 |bench |5 kg |had eggs, |had |just a |hiked 5 km |drank 500 ml |for lunch |no, |卧推3组，|吃了|8个|"
    "一|十|三点|周一|每周一三五|明天|明天上午9点开会，|跑步了，|我想每天|把|的|提醒我|1月1日到"
)
_MIXTURES = 40
_RUNS = 3


def cpu_ms(message: str) -> float:
    """The best of a few runs, which leaves out compiling patterns on first use."""

    def once() -> float:
        start = time.process_time()
        read(message, WORLD)
        return (time.process_time() - start) * 1000

    return min(once() for _ in range(_RUNS))


def long_messages(cases: list[Case]) -> Iterator[str]:
    """One piece over and over, with and without full stops; then real sentences and their words, shuffled."""
    for piece in _REPEATED.split("|"):
        yield (piece * LONGEST_CHARS)[:LONGEST_CHARS]
        yield (((piece * 480)[:480] + ". ") * 9)[:LONGEST_CHARS]
    chance = random.Random(0)
    for _ in range(_MIXTURES):
        section, lang = chance.choice([(case.section, case.lang) for case in cases])
        sentences = [case.message for case in cases if (case.section, case.lang) == (section, lang)]
        pieces = chance.choice([sentences, " ".join(sentences).split()])
        yield chance.choice([" ", ", ", ". ", " and "]).join(chance.choices(pieces, k=LONGEST_CHARS))[:LONGEST_CHARS]


def main() -> None:
    cases = [case for path in sorted(SENTENCES.glob("*.toml")) for case in load_batch(path)]
    usual = sorted(cpu_ms(case.message) for case in cases)
    median, p95 = statistics.median(usual), usual[len(usual) * 95 // 100]
    print(
        f"{len(usual)} usual messages: median {median:.1f} ms, 95th percentile {p95:.1f} ms, slowest {usual[-1]:.1f} ms"
    )
    long = sorted(((cpu_ms(message), message) for message in long_messages(cases)), reverse=True)
    print(f"{len(long)} messages of {LONGEST_CHARS} characters: median {long[len(long) // 2][0]:.0f} ms, the slowest:")
    for spent_ms, message in long[:5]:
        print(f"  {spent_ms:4.0f} ms  {message[:60]!r}")


if __name__ == "__main__":
    main()
