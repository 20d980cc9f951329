"""MultiScript's subsequent step prediction, with its ablations, on written steps."""

import csv
import io
import random
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from kitchen_core.action_log import LIMIT_MB, read_log
from kitchen_core.errors import KitchenError
from kitchen_core.text_file import read_text
from kitchen_tools.evaluation.ablations import Ablations
from planner_node.multiscript.knowledge import usual_steps
from planner_node.multiscript.next_step import Knowledge, NextStep

Article = tuple[str, list[str]]
"""A goal and its steps."""

_AT_ONCE = 16
_NONE, _GATED = "steps, no knowledge", "steps + gated knowledge"
_WRONG_GATED, _WRONG_UNGATED, _WRONG_CHECKED = (
    f"steps + wrong dish, {how}" for how in ("gated", "ungated", "checked only")
)
#: The paper's sentence similarity, with its own data, video and a fine-tuned UniVL.
_PUBLISHED = {"goal alone": 51.17, "gated knowledge, no steps": 52.04, _NONE: 51.80, _GATED: 53.59}


def read_articles(path: Path) -> list[Article]:
    """From HT-Step's `taxonomy.csv`, taking each article's first method, or from an action log with goals."""
    rows = csv.DictReader(io.StringIO(read_text(path, limit_mb=LIMIT_MB)), restval="")
    if {"activity", "variation", "headline"} <= set(rows.fieldnames or ()):
        steps: dict[str, list[str]] = {}
        for row in rows:
            if row["variation"] in ("none", "A") and not row["headline"].startswith("Finished"):
                steps.setdefault(row["activity"], []).append(row["headline"].strip(" ."))
        articles = sorted(steps.items())
    else:
        articles = [(meal.goal, [row.action for row in meal.actions]) for meal in read_log(path)]
    return [(goal, steps) for goal, steps in articles if goal and len(steps) > 2]


def predict_next_steps(predictor: NextStep, articles: Sequence[Article]) -> Ablations:
    """One case an article, cut at a random step. The wrong dish's knowledge is that of a random other goal."""
    goals = list(dict.fromkeys(goal for goal, _ in articles))
    if len(goals) < 2:
        raise KitchenError("next steps are scored on two or more goals, each with three or more steps")
    usual: dict[str, list[str]] = {}
    for first in tqdm(range(0, len(goals), _AT_ONCE), "Prompting knowledge", disable=None):
        batch = goals[first : first + _AT_ONCE]
        usual.update(zip(batch, usual_steps(predictor.language, batch), strict=True))
    gains = [(_GATED, _NONE), (_WRONG_GATED, _WRONG_UNGATED), (_WRONG_GATED, _WRONG_CHECKED)]
    found, chance = Ablations(published=_PUBLISHED, gains=gains), random.Random(0)
    for goal, steps in tqdm(articles, "Predicting", disable=None):
        done = steps[: chance.randrange(1, len(steps))]
        wrong = usual[chance.choice([other for other in goals if other != goal])]
        gated = predictor.gated(goal, usual[goal])
        cases: dict[str, tuple[Sequence[str], Knowledge]] = {
            "goal alone": ((), Knowledge()),
            "gated knowledge, no steps": ((), gated),
            _NONE: (done, Knowledge()),
            _GATED: (done, gated),
            "steps + ungated knowledge": (done, Knowledge(usual[goal], 1.0, checked=False)),
            _WRONG_GATED: (done, predictor.gated(goal, wrong)),
            _WRONG_UNGATED: (done, Knowledge(wrong, 1.0, checked=False)),
            _WRONG_CHECKED: (done, Knowledge(wrong, 1.0)),
        }
        answers = predictor.predict(goal, list(cases.values()))
        found.add(goal, steps[len(done)], dict(zip(cases, answers, strict=True)))
    return found
