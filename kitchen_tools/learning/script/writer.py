"""Runs MultiScript's three parts on a demonstration: step extractor, knowledge prompter and generator."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from kitchen_core.errors import KitchenError
from kitchen_tools.learning.script.generator import Generator
from kitchen_tools.learning.script.keyframes import Shot, find_shots
from kitchen_tools.learning.script.samples import period_of, sample
from kitchen_tools.options import Settings
from kitchen_tools.sources.recording import Recording
from perception_node.encoder.encoder import Encoder
from planner_node.methods import Methods
from planner_node.multiscript.knowledge import usual_steps

if TYPE_CHECKING:
    from kitchen_tools.learning.script.captioner import Captioner

_log = logging.getLogger(__name__)
#: The same step after a break no longer than this is one step.
_LONGEST_BREAK = 10.0


@dataclass(frozen=True, kw_only=True)
class ShownStep:
    """A step of the script, and the shots that show it, each with its caption."""

    action: str
    start: float
    end: float
    shots: tuple[tuple[Shot, str], ...]


class ScriptWriter:
    """The captioner and the language model load only once some cooking has been seen."""

    def __init__(self, settings: Settings, captioner: str) -> None:
        self.encoder = Encoder(settings.perception)
        self.methods = Methods(settings.planner)
        self.generator = Generator(self.encoder, self.methods.sentences)
        self._settings, self._captioner_name = settings, captioner
        self._knowledge: dict[str, list[str]] = {}

    @cached_property
    def captioner(self) -> "Captioner":
        from kitchen_tools.learning.script.captioner import Captioner

        return Captioner(self._captioner_name, self._settings.perception.device)

    def knowledge(self, goal: str) -> list[str]:
        if goal not in self._knowledge:
            self._knowledge[goal] = usual_steps(self.methods.model(), [goal])[0]
        return self._knowledge[goal]

    def write(self, recording: Recording, goal: str, known: Sequence[str] = ()) -> list[ShownStep]:
        """The steps that the recording shows, in order. `known` are the steps of earlier demonstrations."""
        _log.info("Watching %s", recording.path)
        shots = self._cooking_shots(recording)
        _log.info("Captioning %d keyframes", len(shots))
        captions = self.captioner.caption(goal, [shot.keyframe.picture() for shot in shots])
        _log.info("Writing the steps")
        knowledge, period = self.knowledge(goal), period_of(recording)
        script: list[ShownStep] = []
        for shot, caption in zip(shots, captions, strict=True):
            so_far = list(dict.fromkeys([*known, *(step.action for step in script)]))
            action = self.generator.write(shot.meaning, goal=goal, caption=caption, knowledge=knowledge, known=so_far)
            start, end = shot.samples[0].time, shot.samples[-1].time + period
            if script and script[-1].action == action and start - script[-1].end <= _LONGEST_BREAK:
                script[-1] = replace(script[-1], end=end, shots=(*script[-1].shots, (shot, caption)))
            else:
                script.append(ShownStep(action=action, start=start, end=end, shots=((shot, caption),)))
        return script

    def _cooking_shots(self, recording: Recording) -> list[Shot]:
        """Those of the camera that saw the most cooking."""
        cameras = sample(recording, self.encoder).values()
        if not any(cameras):
            raise KitchenError(f"{recording.path}: its pictures are all dark or blank, so no recipe was written")
        seen = ([shot for shot in find_shots(one) if self.generator.shows_cooking(shot.meaning)] for one in cameras)
        if not (shots := max(seen, key=lambda shots: sum(len(shot.samples) for shot in shots))):
            raise KitchenError(f"{recording.path}: it shows no cooking, so no recipe was written")
        return shots
