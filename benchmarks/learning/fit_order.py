"""Trains the order networks, and writes their weights into the package.

They learn from CaptainCook4D (Apache-2.0), and from simulated meals of the model-written recipes and the cookbook.
"""

import argparse
import random
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from order_data import Dishes, real_dishes
from order_lessons import BATCH, Batch, batches
from torch.nn.functional import binary_cross_entropy_with_logits
from tqdm import tqdm

from kitchen_tools.learning.order.network import FILE, ROUNDS, Weights, log_odds

NETWORKS, WIDTH, HIDDEN, CHANNELS = 3, 32, 48, 6
BATCHES = 2500


def _untrained(steps: int, pairs: int) -> dict[str, torch.Tensor]:
    shapes = {
        "pair": (WIDTH, pairs),
        "earlier": (WIDTH, steps),
        "later": (WIDTH, steps),
        "tell": (ROUNDS, 6 * CHANNELS, WIDTH),
        "tell bias": (ROUNDS, 6 * CHANNELS, 1),
        "own": (ROUNDS, HIDDEN, WIDTH),
        "bias": (ROUNDS, HIDDEN, 1),
        "hear": (ROUNDS, 3, HIDDEN, CHANNELS),
        "change": (ROUNDS, WIDTH, HIDDEN),
        "odds": (2, WIDTH),
    }
    return {name: (0.1 * torch.randn(shape)).requires_grad_() for name, shape in shapes.items()}


def _network(lessons: Sequence[Batch]) -> Weights:
    weights = _untrained(*(part.shape[1] for part in lessons[0][:2]))
    optimizer = torch.optim.AdamW(weights.values(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 6e-3, total_steps=len(lessons), pct_start=0.1)
    for steps, pairs, upper, true in tqdm(lessons, "Training", disable=None):
        odds = log_odds(weights, steps, pairs, upper)
        # The rules that follow from others are asked for only to help the learning.
        counted = upper * (1 - upper.mT) * torch.tensor([1, 0.3])[:, None, None]
        optimizer.zero_grad()
        (binary_cross_entropy_with_logits(odds, true, counted, reduction="sum") / (16 * BATCH)).backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1)
        optimizer.step()
        schedule.step()
    return {name: values.detach().numpy() for name, values in weights.items()}


def train(real: Dishes) -> list[Weights]:
    """Of the real dishes, it looks at these alone."""
    torch.manual_seed(0)
    chance = random.Random(0)
    lessons = list(tqdm(islice(batches(real, chance), BATCHES), "Simulating", BATCHES, disable=None))
    return [_network(chance.sample(lessons, BATCHES)) for _ in range(NETWORKS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="CaptainCook4D's annotation_json/ and task_graphs/")
    networks = train(real_dishes(parser.parse_args().folder))
    np.savez(FILE, **{name: np.stack([weights[name] for weights in networks]) for name in networks[0]})


if __name__ == "__main__":
    main()
