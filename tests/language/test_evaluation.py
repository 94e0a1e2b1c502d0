"""The scoring program must be able to fail."""

import pytest

from benchmarks.language.cases import SENTENCES, load_batch
from benchmarks.language.judging import judge
from stead.language.reader import read
from tests.language.reader_support import world_of


@pytest.mark.parametrize(
    ("batch", "is_right", "is_wrong_write"),
    [
        ('messages."flossed yesterday" = "LogHabit title~floss date=2026-03-15"', True, False),
        ('messages."flossed yesterday" = "LogHabit title~floss date=2026-03-14"', False, True),
        ('messages."flossed" = ["LogHabit title~floss", "LogHabit title~floss"]', False, False),
        ('messages."flossed" = []', False, True),
        ('messages."thanks" = "ask"', False, False),
        ('times."Friday at 3" = "03-20 15:00"', True, None),
        ('times."Friday at 3" = "03-20 15:00 .. 16:00"', False, None),
        ('times."Friday" = []', False, None),
        ('intents.remove = ["add lunch on Friday at 1"]', False, None),
    ],
)
def test_judging(tmp_path, batch, is_right, is_wrong_write):
    (tmp_path / "batch.toml").write_text(batch)
    (case,) = load_batch(tmp_path / "batch.toml")
    right, measures = judge(case, read(case.message, world_of("nouns")))
    assert (right, measures.get("messages with a wrong write")) == (is_right, is_wrong_write)


def test_the_classifier_is_not_scored_on_what_it_was_fitted_to():
    fitted = {case.message for case in load_batch(SENTENCES.with_name("training.toml"))}
    scored = {case.message for path in SENTENCES.glob("intents*.toml") for case in load_batch(path)}
    assert scored
    assert not fitted & scored
