"""Seeded jumbles of real sentences, read afresh, as corrections and as answers."""

import json
import random
import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from stead.language.reader import answer, read
from stead.language.readings import Done, Records
from tests.language.reader_support import world_of

ODDITIES = [
    "0",
    "0.0",
    "1e9",
    "999999999999999",
    "x",
    "@",
    "#",
    "§",
    ",",
    ":",
    "\n",
    "(",
    "no,",
    "not",
    "半",
    "组",
    "9:99",
]
RECORDS = Records(
    last_sets=lambda _: [{"reps": 5, "weight": 80, "unit": "kg"}],
    weight_kg=lambda: 80,
    usual_climb=lambda: (400, 120),
    is_paused=lambda: True,
)


def sentences(lang):
    folder = Path(__file__).parent / lang / "reader"
    tables = (tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8")) for name in ("tracking", "coaching"))
    return [message for table in tables for messages in table.values() for message in messages]


def jumbled(chance, pool):
    words = re.findall(r"[A-Za-z]+ ?|\d+|.", chance.choice(pool))
    for _ in range(chance.randrange(4)):
        at = chance.randrange(len(words) + 1)
        other = re.findall(r"[A-Za-z]+ ?|\d+|.", chance.choice(pool))
        words[at : at + chance.randrange(3)] = chance.choice([[chance.choice(ODDITIES)], other[-3:], other[:3], []])
    return chance.choice(["", "", "no, ", "不对，"]) + "".join(words)


def converse(lang, seed, turns):
    chance, pool = random.Random(seed), sentences(lang)
    world, pending = replace(world_of("nouns" if lang == "en" else "chinese"), records=RECORDS), None
    for _ in range(turns):
        message = jumbled(chance, pool)
        readings = (pending and answer(message, pending, world)) or read(message, world).readings
        assert readings, message
        json.dumps([each.args for each in readings], allow_nan=False)
        pending = next((each for each in readings if each.question), None)
        done = [Done(each.type, each.args, "id", "Name") for each in readings if each.kind == "action"]
        world = replace(world, last_done=done or world.last_done)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_jumble_has_a_reading_that_can_be_stored(lang):
    converse(lang, seed=0, turns=250)
