"""How soon feedback answers, speaks and transcribes, and the memory that it takes.

    python benchmarks/feedback/latency.py

Each is timed beside the library's plain use, in one run.
"""

import os
import queue
import resource
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

import numpy as np
from phrasings import read_phrasings
from piper_tts import PiperVoice, SynthesisConfig

from feedback_node.listening.understanding import load_understanding
from feedback_node.parameters import FeedbackParameters
from feedback_node.sound.speaker import Speaker
from feedback_node.sound.transcriber import Transcriber
from feedback_node.sound.utterances import RATE
from feedback_node.sound.voice import Voice
from feedback_node.wording import sentences
from kitchen_core.cookbook import find_recipe
from kitchen_core.messages import Cue, CueText, Heard
from kitchen_tools.live.client import Client
from kitchen_tools.live.nodes import NodeProcesses

ALWAYS_ANSWERED = ("next", "left", "did_i", "more", "set_timer")


class Card:
    """A sound card that tells when it is first given sound. A real card's buffer adds to the time."""

    name, rate = "timed", 48000

    def __init__(self) -> None:
        self.first_sound: queue.Queue[float] = queue.Queue()

    @contextmanager
    def playing(self) -> Iterator[Callable[[Any], None]]:
        times: list[float] = []
        yield lambda _: times.append(time.perf_counter())
        self.first_sound.put(times[0])


def report(name: str, seconds: Iterable[float]) -> None:
    ms = 1000 * np.array(list(seconds))
    print(f"{name}: median {np.median(ms):.1f} ms, p95 {np.percentile(ms, 95):.1f} ms, n = {len(ms)}", flush=True)


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def answers(texts: list[str]) -> Iterator[float]:
    """Between processes, over DDS."""
    with NodeProcesses(namespace="/latency") as nodes, Client(namespace="/latency") as client:
        nodes.start("planner", {"recipe": "scrambled eggs"})
        nodes.start("feedback", {"speak": False, "listen": False})
        client.wait_active("planner", "feedback")
        arrived: queue.Queue[float] = queue.Queue()
        client.listeners.append(lambda message: type(message) is CueText and arrived.put(time.perf_counter()))
        client.publish(Heard("What's next?"))
        arrived.get(timeout=10)
        for text in texts:
            began = time.perf_counter()
            client.publish(Heard(text))
            yield arrived.get(timeout=10) - began


def first_sounds(voice: Voice, texts: list[str]) -> Iterator[float]:
    with closing(Speaker(card := Card(), voice.speak)) as speaker:
        for text in texts:
            began = time.perf_counter()
            speaker.say(Cue(kind="next_step", text=text))
            yield card.first_sound.get() - began


def main() -> None:
    parameters, began = FeedbackParameters(), time.perf_counter()
    load_understanding(parameters.intent_files())
    voice, transcriber = Voice(parameters), Transcriber(parameters)
    print(f"all three models load in {time.perf_counter() - began:.1f} s")
    recipe = find_recipe("vegetable soup")
    wordings = (sentences.hint, sentences.instruction, sentences.did_you, partial(sentences.detail, recipe=recipe))
    cues = [words(step) for step in recipe.steps for words in wordings]
    asked = [p.text for p in read_phrasings("held_out") if p.intent in ALWAYS_ANSWERED]

    report("cue to first sound", first_sounds(voice, cues))
    speech = [np.concatenate(list(voice.speak(text, RATE))) for text in asked[::5]]
    report("utterance to text", (timed(partial(transcriber.text, samples)) for samples in speech))
    print(f"peak memory with all three in use: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")

    files = parameters.voice_files()
    piper, style = PiperVoice.load(files.folder() / files.files[0]), SynthesisConfig(length_scale=1 / parameters.rate)
    report("  plain Piper", (timed(partial(next, iter(piper.synthesize(text, style)))) for text in cues))
    plain = partial(transcriber._model.transcribe, language="en", beam_size=3, temperature=0.0, without_timestamps=True)
    report("  plain faster-whisper", (timed(lambda samples=samples: list(plain(samples)[0])) for samples in speech))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(KITCHEN_ASSISTANT_HOME=home, ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST")
        report("heard to cues/text", answers(asked[:44] * 3))


if __name__ == "__main__":
    main()
