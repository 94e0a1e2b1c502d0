"""The users that the reader's sentences are read for, and the one-line form in which readings are compared."""

import json
from datetime import UTC, date, datetime
from itertools import groupby

from stead.language.readings import KnownHabit, World

NOW = datetime(2026, 3, 16, 16, 12, tzinfo=UTC)
"""09:12 on a Monday in Los Angeles."""

_BAD = {"Smoking", "No sugar", "戒烟", "Vaping", "Biting nails", "Quit smoking", "Doomscrolling"}
_TARGETS = {"Drink water": ("ml", 2000), "Read 20 pages": ("pages", 20), "Coffee": ("cups", 2), "喝水": ("毫升", 2000)}
_TITLES = {
    "nouns": "Running, Meditation, Reading, Stretching, Journaling, Spanish practice, Floss, Vitamins, Smoking",
    "phrases": "Walk the dog, No sugar, Drink water, Exercise, Practice guitar, Read 20 pages, Call mom, Make bed, "
    "Morning run, Evening run, Coffee, Push-ups, Cold shower, Yoga, No alcohol, Take meds, Duolingo, Water the plants",
    "chores": "Log food, Plan tomorrow, Study, Sleep 8 hours, Inbox zero, Workout, Meditate, Read, Morning routine, "
    "Vaping, Biting nails, Quit smoking, Write 500 words, 10,000 steps, Gratitude journal, Learn French, "
    "Eat vegetables, Go to bed by 11, Piano, Take out the trash, Skincare, Doomscrolling",
    "chinese": "跑步, 冥想, 阅读, 背单词",
    "bilingual": "遛狗, 喝水, 练吉他, 戒烟, 早睡, Running, 写日记",
}


def world_of(user):
    habits = [
        KnownHabit(str(number), title, title in _BAD, *_TARGETS.get(title, ()))
        for number, title in enumerate(_TITLES[user].split(", "), 1)
    ]
    return World(NOW, "America/Los_Angeles", date(2026, 3, 16), habits=habits)


def lines(readings):
    return None if readings is None else [_line(reading) for reading in readings]


def _line(reading):
    name = reading.reason if reading.kind == "none" else f"{reading.kind} {reading.type}"
    fields = (f"{key}={_shown(value)}" for key, value in sorted(reading.args.items()))
    return " ".join([name.removeprefix("action "), *fields])


def _set(fields):
    """As `8@62.5kg`, `60s` or `5@100kg/rpe8`."""
    work = f"{fields['reps']}" if "reps" in fields else f"{fields['durationSeconds']}s"
    load = f"@{fields['weight']}{fields['unit']}" if "weight" in fields else ""
    return work + load + (f"/rpe{fields['rpe']}" if "rpe" in fields else "")


def _shown(value):
    if isinstance(value, list) and value and isinstance(value[0], dict) and {"reps", "durationSeconds"} & {*value[0]}:
        return ",".join(f"{len(list(alike))}x{each}" for each, alike in groupby(map(_set, value)))
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False).replace('"', "")
