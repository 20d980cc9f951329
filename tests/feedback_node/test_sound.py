"""The real Piper, Silero and Whisper. Only the sound card is a double."""

import queue
import threading
from contextlib import closing, contextmanager
from dataclasses import replace

import numpy as np
import pytest

from feedback_node.parameters import FeedbackParameters
from feedback_node.sound.microphone import Microphone
from feedback_node.sound.speaker import Speaker
from feedback_node.sound.transcriber import Transcriber
from feedback_node.sound.utterances import RATE, Utterances
from feedback_node.sound.voice import Voice
from kitchen_core.errors import KitchenError
from kitchen_core.messages import Cue

PATIENCE = 120


class Card:
    """Records `sounds` and then silence. Plays a block each time that the test takes one."""

    name = "card"

    def __init__(self, *sounds, rate=RATE):
        self.rate = rate
        self.played, self.taken, self.drained = queue.Queue(), threading.Semaphore(0), threading.Event()
        self._blocks = iter(np.array_split(np.concatenate([*sounds, np.zeros(2 * rate, np.float32)]), 100))

    @contextmanager
    def playing(self):
        yield lambda block: (self.played.put(block), self.taken.acquire(timeout=PATIENCE))

    @contextmanager
    def recording(self):
        yield self._read

    def _read(self):
        if (block := next(self._blocks, None)) is None:
            self.drained.set()
            raise OSError("unplugged")
        return block

    def next_block(self):
        self.taken.release()
        return int(self.played.get(timeout=PATIENCE)[0])


@pytest.fixture(scope="module")
def voice():
    return Voice(FeedbackParameters())


@pytest.fixture(scope="module")
def transcriber():
    return Transcriber(FeedbackParameters())


def spoken(voice, text, rate=RATE):
    return np.concatenate(list(voice.speak(text, rate)))


@contextmanager
def busy_speaker(kind="next_step", clock=lambda: 0.0):
    """It has begun cue 1. Each cue's text is a number, which fills its three blocks of sound."""
    card = Card(rate=20)
    with closing(Speaker(card, lambda text, _: iter([np.full(3, int(text))]), clock)) as speaker:
        speaker.say(Cue(kind=kind, text="1"))
        card.played.get(timeout=PATIENCE)
        yield speaker, card
        card.taken.release(10)


def test_speech_is_heard_through_a_microphone_with_its_quantities(voice, transcriber):
    heard = queue.Queue()
    card = Card(spoken(voice, "Add 1/2 tsp of salt, and heat the oven to 180 °C.", 44100), rate=44100)
    with closing(Microphone(card, transcriber.text, heard.put, speaking=lambda: False)):
        text = heard.get(timeout=PATIENCE).lower()
    assert "half a teaspoon" in text
    assert "180" in text


def test_the_microphone_is_deaf_while_the_speaker_speaks_and_reports_a_fault(voice):
    card, transcribed = Card(spoken(voice, "Yes, it is done.")), []
    with closing(microphone := Microphone(card, transcribed.append, print, speaking=lambda: True)):
        assert card.drained.wait(PATIENCE)
    assert transcribed == []
    assert microphone.health.message == "cannot listen: unplugged"


def test_only_speech_of_a_requests_length_is_an_utterance(voice):
    noise = np.random.default_rng(0).normal(0, 0.02, 2 * RATE).astype(np.float32)
    request, utterances = spoken(voice, "What is the next step?"), Utterances()
    assert utterances.feed(noise) == []
    assert len(utterances.feed(np.concatenate([request, noise, request, noise]))) == 2
    assert utterances.feed(np.concatenate([*[request] * 15, noise])) == []


def test_rate_and_volume(voice):
    text = "Next, put the potato into the oven."
    changed = spoken(Voice(FeedbackParameters(rate=1.8, volume=0.25)), text)
    assert len(changed) < 0.8 * len(spoken(voice, text))
    assert abs(changed).max() == pytest.approx(0.25, abs=0.05)


@pytest.mark.parametrize(("name", "cause"), [("john", "must be like"), ("nowhere.onnx", "there is no file")])
def test_a_bad_voice_is_named(name, cause):
    with pytest.raises(KitchenError, match=cause):
        Voice(replace(FeedbackParameters(), voice=name))


@pytest.mark.parametrize("kind", ["safety", "repeated_step", "answer"])
def test_an_urgent_cue_or_an_answer_interrupts(kind):
    with busy_speaker() as (speaker, card):
        assert speaker.audible()
        speaker.say(Cue(kind=kind, text="2"))
        assert card.next_block() == 2


def test_other_cues_wait_and_a_newer_one_replaces_an_older_but_never_a_timer():
    with busy_speaker() as (speaker, card):
        for kind, text in (("timer", "2"), ("next_step", "3"), ("next_step", "4")):
            speaker.say(Cue(kind=kind, text=text))
        assert [card.next_block() for _ in range(6)] == [1, 1, 2, 2, 2, 4]


def test_a_cue_that_has_waited_too_long_is_dropped():
    now = [0.0]
    with busy_speaker(clock=lambda: now[0]) as (speaker, card):
        speaker.say(Cue(kind="timer", text="2"))
        speaker.say(Cue(kind="next_step", text="3"))
        now[0] = 20.0
        assert [card.next_block() for _ in range(5)] == [1, 1, 2, 2, 2]
        card.taken.release()
        with pytest.raises(queue.Empty):
            card.played.get(timeout=0.3)
