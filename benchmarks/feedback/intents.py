"""Intents right, from text and from synthesised speech with noise.

    python benchmarks/feedback/intents.py [--set held_out|tuning] [--spoken]

Speech takes the microphone's own path: voice-activity detection, Whisper, then the classifier.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from intervals import share
from phrasings import Phrasing, meaning, read_phrasings
from tqdm import tqdm

from feedback_node.listening.understanding import load_understanding
from feedback_node.listening.vocabulary import vocabulary
from feedback_node.parameters import FeedbackParameters
from feedback_node.sound.transcriber import Transcriber
from feedback_node.sound.utterances import RATE, Utterances
from feedback_node.sound.voice import Voice
from kitchen_core.meal import Meal

VOICES = ("en_US-john-medium", "en_GB-cori-high")
SIGNAL_TO_NOISE_DB = (10, 20)
CHANGES_THINGS = ("start", "done", "not_done", "leave_out", "set_timer", "cancel_timer", "quiet", "finish", "yes", "no")


def noisy(speech: np.ndarray, chance: np.random.Generator) -> np.ndarray:
    """With pink noise, like an extractor fan's, which starts before the speech and goes on after it."""
    padded = np.pad(speech, (RATE // 2, 3 * RATE // 2))
    spectrum = np.fft.rfft(chance.normal(size=len(padded)))
    noise = np.fft.irfft(spectrum / np.sqrt(np.maximum(np.fft.rfftfreq(len(padded), 1 / RATE), 100)), len(padded))
    level = speech.std() / 10 ** (chance.uniform(*SIGNAL_TO_NOISE_DB) / 20)
    return (0.3 * (padded + noise / noise.std() * level)).astype(np.float32)


def transcripts(phrasings: Sequence[Phrasing], parameters: FeedbackParameters) -> Iterator[str]:
    voices = [Voice(replace(parameters, voice=name)) for name in VOICES]
    transcriber, chance = Transcriber(parameters), np.random.default_rng(0)
    for number, phrasing in enumerate(phrasings):
        speech = np.concatenate(list(voices[number % len(voices)].speak(phrasing.text, RATE)))
        meal = None if phrasing.intent == "start" else Meal(id="1", recipe=phrasing.context.progress.recipe)
        transcriber.vocabulary = vocabulary(meal)
        yield " ".join(map(transcriber.text, Utterances().feed(noisy(speech, chance))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", choices=("held_out", "tuning"), default="held_out")
    parser.add_argument("--spoken", action="store_true")
    parser.add_argument("--transcripts", type=Path, help="keeps Whisper's text, to score again without it")
    options, parameters = parser.parse_args(), FeedbackParameters()
    phrasings = read_phrasings(options.set)
    texts = [phrasing.text for phrasing in phrasings]
    if options.spoken and options.transcripts and options.transcripts.exists():
        texts = json.loads(options.transcripts.read_text())
    elif options.spoken:
        texts = list(tqdm(transcripts(phrasings, parameters), total=len(phrasings)))
        if options.transcripts:
            options.transcripts.write_text(json.dumps(texts))
    understanding = load_understanding(parameters.intent_files())
    right, checked, harmful = [], [], []
    for phrasing, text in zip(phrasings, texts, strict=True):
        request = understanding.request(text, phrasing.context)
        right.append(phrasing.matches(request))
        checked.append(right[-1] and not request.sure and phrasing.intent != "none")
        harmful.append(not right[-1] and request.sure and meaning(request)[0] in CHANGES_THINGS)
        if not right[-1]:
            doubt = "" if request.sure else " (doubtful)"
            print(f"{phrasing.text!r} heard as {text!r}: {meaning(request)}{doubt}, not {phrasing.intent}")
    print(f"right: {share(right)}")
    print(f"right, but doubtful: {share(checked)}")
    print(f"wrong, sure, and of a kind that changes something: {share(harmful)}")


if __name__ == "__main__":
    main()
