"""A study's results under one or two sets of parameters, with their metrics."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from kitchen_core import __version__
from kitchen_core.errors import KitchenError
from kitchen_core.recipe import key
from kitchen_tools.replay.metrics.figures import Bootstrap, Estimate, figures
from kitchen_tools.replay.metrics.tally import Tally, tally
from kitchen_tools.replay.runner import Result, Setup


@dataclass(frozen=True)
class Run:
    """The meals as replayed with one parameter file."""

    name: str
    setup: Setup
    seed: int
    results: list[Result]

    @cached_property
    def tallies(self) -> list[Tally]:
        return [tally(result.trace, result.verdict) for result in self.results]

    @cached_property
    def meals(self) -> list[dict[str, float]]:
        return [figures([one]) for one in self.tallies]

    @cached_property
    def cooks(self) -> dict[str, dict[str, float]]:
        """The figures of each cook who has a name."""
        grouped: dict[str, tuple[str, list[Tally]]] = {}
        for result, one in zip(self.results, self.tallies, strict=True):
            if cook := result.case.cook:
                grouped.setdefault(key(cook), (cook, []))[1].append(one)
        return {cook: figures(tallies) for cook, tallies in grouped.values()}

    @cached_property
    def bootstrap(self) -> Bootstrap:
        return Bootstrap([key(result.case.cook) or n for n, result in enumerate(self.results)], self.seed)

    @cached_property
    def overall(self) -> dict[str, Estimate]:
        return self.bootstrap.estimates(self.tallies)

    @cached_property
    def provenance(self) -> dict[str, Any]:
        """What it takes to get this result again."""
        setup = self.setup
        options = {"kitchen": setup.kitchen, "perception": setup.perception, "stall": setup.stall, **setup.topics}
        return {
            "version": __version__,
            "seed": self.seed,
            "models": {model.name: _revision(model) for model in setup.settings.models()},
            "parameters": {**asdict(setup.settings), "replay": options},
        }


def change(runs: Sequence[Run]) -> dict[str, Estimate]:
    """The second run's metrics less the first's. One run alone has none."""
    return runs[0].bootstrap.differences(runs[0].tallies, runs[1].tallies) if len(runs) == 2 else {}


def _revision(model: Any) -> str | None:
    """The hub's commit, which names the model's folder. A model that this computer lacks was not used."""
    try:
        return str(model.folder(download=False).name)
    except KitchenError:
        return None
