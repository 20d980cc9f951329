import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from kitchen_core.errors import KitchenError
from kitchen_tools.simulation.scenes import draw
from perception_node.encoder.embedding import Embedding
from perception_node.kitchens import Kitchens
from perception_node.lessons import Example, Lesson

EMBEDDING = Embedding(np.full(4, 0.123, np.float32), np.ones(8, np.float32), 2.0)
LESSON = Lesson(source="s", actions=("a'; --",), examples=(Example(EMBEDDING, "a'; --"),), durations={"a'; --": [2.0]})


@pytest.fixture
def kitchens():
    made = Kitchens()
    made.add("Ann's flat", LESSON, model="old", space="1")
    return made


def test_a_lesson_comes_back_and_is_the_owners_alone(kitchens):
    (found,) = kitchens.lessons("ANN'S  FLAT", "1")
    assert (found.actions, found.durations) == (LESSON.actions, LESSON.durations)
    assert found.examples[0].embedding.to_bytes() == EMBEDDING.to_bytes()
    assert kitchens.lessons("another", "1") == []
    assert kitchens.path.stat().st_mode & 0o077 == 0


def test_a_change_of_model_is_reported_and_loses_nothing(kitchens):
    kitchens.add("Ann's flat", LESSON, model="new", space="2")
    assert "1 lesson(s) from another model, old" in kitchens.unusable("Ann's flat", "2")
    assert [len(kitchens.lessons("Ann's flat", space)) for space in "123"] == [1, 1, 0]


def test_what_meals_teach_is_bounded(kitchens, monkeypatch):
    monkeypatch.setattr("perception_node.kitchens.MOST_FROM_MEALS", 2)
    for entry in "abc":
        kitchens.add("Ann's flat", replace(LESSON, entry=entry), model="old", space="1")
    assert [lesson.entry for lesson in kitchens.lessons("Ann's flat", "1")] == ["", "b", "c"]


def test_undoing_leaves_no_trace(kitchens):
    kitchens.remove([1])
    assert EMBEDDING.to_bytes() not in kitchens.path.read_bytes()


def test_a_newer_format_is_refused_untouched(kitchens):
    with closing(sqlite3.connect(kitchens.path)) as database:
        database.execute("PRAGMA user_version = 2")
    before = kitchens.path.read_bytes()
    with pytest.raises(KitchenError, match="newer"):
        kitchens.add("flat", LESSON, model="old", space="1")
    assert kitchens.path.read_bytes() == before


def test_the_sample_of_version_1_still_teaches(recognizer, tmp_path):
    sample = Kitchens(Path(shutil.copy(Path(__file__).parents[1] / "samples" / "kitchens_v1.sqlite", tmp_path)))
    lessons = sample.lessons("sample", recognizer.encoder.space)
    seen = recognizer.rank(draw("mix salad", 1.0), ["mix salad", "step 9"], lessons)
    assert seen.ranking[0].action == "step 9"
