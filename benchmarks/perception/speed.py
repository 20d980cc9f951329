"""Frames a second, against the same model through transformers in float32, side by side.

With --accuracy it instead compares the two precisions' untaught top-1, with the same preprocessing and prompts.
"""

import time
from collections.abc import Callable

import numpy as np
import torch
from egtea import STEPS, cached_recognizer, embed, options_parser, percent, ratio, read_stills
from transformers import AutoImageProcessor, SiglipModel

from perception_node.encoder.torch_towers import TorchTowers
from perception_node.frames import Picture, read_picture
from perception_node.parameters import PerceptionParameters
from perception_node.recognizer import Recognizer

ROUNDS = 5


def speed(pictures: list[Picture]) -> None:
    recognizer = Recognizer(PerceptionParameters(device="cpu"))
    folder, scorer = recognizer.encoder.checkpoint.folder, recognizer.scorer(STEPS)
    model, processor = SiglipModel.from_pretrained(folder), AutoImageProcessor.from_pretrained(folder)

    @torch.inference_mode()
    def plain(batch: list[Picture]) -> object:
        return model.get_image_features(**processor(images=batch, return_tensors="pt"))

    def ours(batch: list[Picture]) -> object:
        return scorer.log_chances(recognizer.encoder.embed(batch))

    def seconds(run: Callable[[list[Picture]], object], chosen: list[Picture], size: int) -> float:
        began = time.perf_counter()
        for first in range(0, len(chosen), size):
            run(chosen[first : first + size])
        return time.perf_counter() - began

    for size in (1, 2, 8):
        for run in (plain, ours):
            run(pictures[:size])
        times = np.array([[seconds(run, pictures[n::ROUNDS], size) for run in (plain, ours)] for n in range(ROUNDS)])
        rates, ratios = len(pictures) / times.sum(0), times[:, 0] / times[:, 1]
        print(
            f"{size} at a time, {len(pictures)} stills: float32 {rates[0]:.1f} a second, ours {rates[1]:.1f}: ", end=""
        )
        print(f"{rates[1] / rates[0]:.1f} times ({ratios.min():.1f} to {ratios.max():.1f} over {ROUNDS} rounds)")


def main() -> None:
    parser = options_parser(__doc__)
    parser.add_argument("--accuracy", action="store_true")
    options = parser.parse_args()
    stills = [still for still in read_stills(options.data) if still.row.action in STEPS]
    if not options.accuracy:
        speed([read_picture(still.file) for still in stills[::15][:40]])
        return
    exact = Recognizer(PerceptionParameters(device="cpu"))
    exact.encoder.towers = TorchTowers(exact.encoder.checkpoint, torch.device("cpu"))
    truth, cooks = [STEPS.index(still.row.action) for still in stills], [still.cook for still in stills]
    right = {}
    for name, recognizer in (("float32", exact), ("int8", cached_recognizer(options))):
        scores = recognizer.scorer(STEPS).log_chances(embed(recognizer, [still.file for still in stills]))
        right[name] = 100.0 * (scores[:, :-1].argmax(1) == truth)
        print(f"{name}: top-1 {percent(right[name] > 0, cooks)}")
    difference = ratio(right["int8"] - right["float32"], np.ones(len(stills)), cooks)
    print("difference: {:+.1f} ({:+.1f} to {:+.1f})".format(*difference))


if __name__ == "__main__":
    main()
