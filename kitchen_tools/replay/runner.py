"""Replays a study: each cook's meals in order, and different cooks on different cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tqdm import tqdm

from feedback_node.feedback import Feedback
from kitchen_core.errors import KitchenError, one_line
from kitchen_core.logic import Logic
from kitchen_core.meal import Meal
from kitchen_core.messages import StartMeal
from kitchen_core.models import may_use_cuda
from kitchen_core.recipe import key
from kitchen_core.store import Store, store_path
from kitchen_tools.options import Settings
from kitchen_tools.replay.metrics.verdict import Verdict, judge
from kitchen_tools.replay.picture_cache import PictureCache
from kitchen_tools.replay.playback import play_log
from kitchen_tools.replay.study import Case
from kitchen_tools.replay.trace import Trace
from kitchen_tools.sources import open_recording
from planner_node.planner import Planner

if TYPE_CHECKING:
    from perception_node.parameters import PerceptionParameters
    from perception_node.perception import Perception
    from perception_node.recognizer import Recognizer

_MOST_ON_A_GPU = 2
"""Each process puts its own copy of the model there."""
_WORTH_A_PROCESS = 500
"""Rows of action log that take about as long to replay as a process takes to start."""


@dataclass(frozen=True, kw_only=True)
class Setup:
    """How to replay. `cache` is the folder for the pictures' embeddings."""

    settings: Settings
    kitchen: str = ""
    topics: Mapping[str, str] = field(default_factory=dict)
    perception: bool = True
    stall: float = 60.0
    cache: Path
    thumbnails: bool = False


@dataclass(frozen=True)
class Result:
    """A meal with no labels has no `verdict`, unless it is an action log, which is its own labels."""

    case: Case
    trace: Trace
    verdict: Verdict | None


class _ScratchStore(Store):
    """No node restarts in a replay, so a meal need not be written out again after each of its actions."""

    def update(self, meal: Meal) -> None:
        if not meal.cooking:
            super().update(meal)


def replay(cases: Sequence[Case], setup: Setup, *, jobs: int = 0) -> list[Result | KitchenError]:
    """Each case's result or refusal, in order. `jobs` changes the speed, and never a result."""
    cooks: dict[object, list[tuple[int, Case]]] = {}
    for number, case in enumerate(cases):
        cooks.setdefault(key(case.cook) or number, []).append((number, case))
    cores = len(os.sched_getaffinity(0))
    work = sum(len(case.log.actions) / _WORTH_A_PROCESS if case.log else 1 for case in cases)
    on_gpu = any(not case.log for case in cases) and may_use_cuda(setup.settings.perception.device)
    jobs = min(jobs or min(_MOST_ON_A_GPU if on_gpu else cores, int(work)), len(cooks))
    waiting: dict[int, Result | KitchenError] = {}
    with (
        _workers(jobs, max(cores // max(jobs, 1), 1)) as mapped,
        tqdm(total=len(cases), unit="meal", disable=len(cases) == 1 or None, leave=False) as bar,
    ):
        for results in mapped(partial(_replay_cook, setup), cooks.values()):
            waiting.update(results)
            bar.update(len(results))
    return [waiting[number] for number in range(len(cases))]


@contextmanager
def _workers(count: int, threads: int) -> Iterator[Callable[..., Iterator[Any]]]:
    """A `map` over this many processes, none of which outlives it."""
    if count <= 1:
        yield map
        return
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _prepare_worker, (threads,)) as pool:
        try:
            yield pool.map
        except BaseException as error:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            if isinstance(error, BrokenProcessPool):
                raise KitchenError("a worker died, perhaps for lack of memory: try fewer --jobs") from None
            raise


def _prepare_worker(threads: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends its workers.
    os.environ["OMP_NUM_THREADS"] = str(threads)


def _replay_cook(setup: Setup, cases: list[tuple[int, Case]]) -> dict[int, Result | KitchenError]:
    """The cook's meals go into a copy of the store, so each learns from those before it and nothing is kept."""
    results: dict[int, Result | KitchenError] = {}
    with closing(_ScratchStore.copy_of(store_path())) as store:
        for number, case in cases:
            try:
                trace = _play(case, setup, store, f"replay/{number}")
            except (KitchenError, OSError) as error:
                results[number] = KitchenError(one_line(error))
            else:
                results[number] = Result(case, trace, _verdict(case, trace, setup.stall))
    return results


def _verdict(case: Case, trace: Trace, stall: float) -> Verdict | None:
    truth = case.labels or case.log
    return judge(trace, truth, case.recipe, stall=stall, recognised=bool(case.labels)) if truth else None


def _play(case: Case, setup: Setup, store: Store, name: str) -> Trace:
    settings = setup.settings
    feedback = Feedback(replace(settings.feedback, close_after=0.0))  # The source says when its meal ends.
    nodes: list[Logic] = [Planner(settings.planner, store, station=name), feedback]
    start = StartMeal(recipe=case.recipe, cook=case.cook or (name if case.log else ""), kitchen=setup.kitchen, id=name)
    if case.log:
        return play_log(case.log, nodes, start)
    from kitchen_tools.replay.watching import play_recording

    with open_recording(case.source, setup.topics) as recording:
        perception = _perception(setup) if setup.perception and recording.cameras else None
        return play_recording(recording, perception, nodes, start, thumbnails=setup.thumbnails)


def _perception(setup: Setup) -> "Perception":
    from kitchen_tools.teaching.teacher import taught_lessons
    from perception_node.perception import Perception

    recognizer = _recognizer(setup.settings.perception, setup.cache)
    taught_lessons(recognizer.encoder, setup.kitchen)  # Refuses a mistyped name, which would replay untaught.
    return Perception(setup.settings.perception, recognizer)


@lru_cache(maxsize=1)
def _recognizer(parameters: "PerceptionParameters", cache: Path) -> "Recognizer":
    from perception_node.recognizer import Recognizer

    return Recognizer(parameters, PictureCache(cache))
