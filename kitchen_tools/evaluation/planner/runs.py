"""Runs a method over cases, for a limited time, in a way that can be resumed."""

import contextlib
import hashlib
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from kitchen_core.errors import KitchenError
from kitchen_core.text_file import read_text
from kitchen_tools.evaluation.planner.protocols import Case
from planner_node.query import Answer

Method = Callable[[Case], Answer]

LIMIT_MB = 500
_HEADER = '{"format": "kitchen-assistant eval", "version": 1}'


@dataclass(frozen=True)
class Outcome:
    top: Sequence[str]
    """The three likeliest next actions."""
    confidence: float
    """The likeliest one's probability, given that the meal goes on."""
    plan: Sequence[str]
    seconds: float


class Journal:
    """The outcomes so far, one a line in a file if there is one. `setting` is all else that they depend on."""

    def __init__(self, path: Path | None = None, setting: str = "") -> None:
        self._path, self._setting = path, setting
        self._known: dict[str, Outcome] = {}
        if path and not path.exists():
            path.write_text(_HEADER, encoding="utf-8")
        header, *lines = read_text(path, limit_mb=LIMIT_MB).split("\n") if path else [_HEADER]
        if header != _HEADER:
            raise KitchenError(f"{path} is not a run that this release can resume; name a new file")
        for line in lines:
            with contextlib.suppress(ValueError, TypeError):  # A run that was killed leaves half a line.
                name, *fields = json.loads(line)
                self._known[name] = Outcome(*fields)

    def run(self, name: str, method: Method, cases: Sequence[Case], minutes: float = float("inf")) -> list[Outcome]:
        """The outcomes of the first cases: all of them, or as many as there is time for."""
        outcomes, deadline = list[Outcome](), time.monotonic() + 60 * minutes
        for case in tqdm(cases, name, disable=None, leave=False):
            entry = self._entry(name, case)
            outcomes.append(self._known.get(entry) or self._keep(entry, _outcome(method, case)))
            if entry not in self._known and time.monotonic() > deadline:
                break
        return outcomes

    def _entry(self, name: str, case: Case) -> str:
        return (
            hashlib.sha256(repr((self._setting, name, case.seed, case.query)).encode()).hexdigest()[:24]
            if self._path
            else ""
        )

    def _keep(self, entry: str, outcome: Outcome) -> Outcome:
        if self._path:
            with self._path.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps([entry, *vars(outcome).values()]))
        return outcome


def _outcome(method: Method, case: Case) -> Outcome:
    started = time.perf_counter()
    answer = method(case)
    seconds = time.perf_counter() - started
    confidence = answer.next[0].probability / max(1 - answer.finished, 1e-12) if answer.next else 0.0
    return Outcome([item.action for item in answer.next[:3]], min(confidence, 1.0), answer.plan, seconds)
