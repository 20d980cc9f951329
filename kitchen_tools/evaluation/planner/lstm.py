"""The networks of Tecson et al.'s two baselines, with the paper's sizes and learning rates."""

from collections.abc import Sequence

import numpy as np
import torch
from sklearn.cluster import KMeans
from torch import nn

from planner_node.fusion.traces import Floats, Moments, Trace

_WINDOW = 5
_STRATEGIES = 5
_AUTOENCODER_EPOCHS = 100


class Lstm:
    """Reads the last five actions, each as the normalised counts of the window so far."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._memory = nn.LSTM(size + 1, 16, batch_first=True)
        layers = [nn.Linear(16, 128), nn.ReLU(), nn.Linear(128, 256), nn.ReLU(), nn.Linear(256, 64), nn.ReLU()]
        self._head = nn.Sequential(*layers, nn.Linear(64, size + 1))

    def fitted(self, meals: Sequence[Trace], epochs: int) -> "Lstm":
        """Equal windows are computed once, with all that followed them, which is the same loss."""
        windows, which = np.unique(np.concatenate([self._windows(meal) for meal in meals]), axis=0, return_inverse=True)
        followed = np.zeros((len(windows), self._size + 1), dtype=np.float32)
        np.add.at(followed, (which, Moments(meals, self._size).following), 1 / len(which))
        states, wanted = self._states(windows), torch.from_numpy(followed)
        optimiser = torch.optim.Adam([*self._memory.parameters(), *self._head.parameters()], 0.001, fused=True)
        for _ in range(epochs):
            optimiser.zero_grad()
            (-wanted * self._forward(states)).sum().backward()
            optimiser.step()
        return self

    def log_chances(self, history: Trace) -> Floats:
        """For each moment of the history, and last for the one after it."""
        with torch.inference_mode():
            return self._forward(self._states(self._windows(history))).numpy()

    def _windows(self, meal: Trace) -> Floats:
        return np.lib.stride_tricks.sliding_window_view(np.array([*[self._size] * _WINDOW, *meal]), _WINDOW)

    def _states(self, windows: Floats) -> torch.Tensor:
        counts = nn.functional.one_hot(torch.tensor(windows), self._size + 1).cumsum(1)
        return counts / counts.sum(2, keepdim=True)

    def _forward(self, states: torch.Tensor) -> torch.Tensor:
        return self._head(self._memory(states)[0][:, -1]).log_softmax(1)


def strategies(meals: Sequence[Trace], size: int, seed: int) -> list[list[Trace]]:
    """The meals in up to five clusters, by K-means in an autoencoder's two dimensions."""
    longest = max(map(len, meals))
    padded = torch.tensor([[*meal, *[size] * (longest - len(meal))] for meal in meals])
    flat = nn.functional.one_hot(padded, size + 1).flatten(1).float()
    encoder = nn.Sequential(nn.Linear(flat.shape[1], 64), nn.ReLU(), nn.Linear(64, 2))
    both = nn.Sequential(encoder, nn.Linear(2, 64), nn.ReLU(), nn.Linear(64, flat.shape[1]))
    optimiser = torch.optim.Adam(both.parameters(), 0.001, fused=True)
    for _ in range(_AUTOENCODER_EPOCHS):
        optimiser.zero_grad()
        nn.functional.mse_loss(both(flat), flat).backward()
        optimiser.step()
    count = min(_STRATEGIES, len(set(map(tuple, meals))))
    labels = KMeans(count, random_state=seed).fit_predict(encoder(flat).detach().numpy())
    return [[meals[index] for index in np.flatnonzero(labels == label).tolist()] for label in np.unique(labels)]


def filled(meals: Sequence[Trace], size: int, count: int, seed: int) -> list[Trace]:
    """A cluster's meals, made up to `count` with meals drawn from its transitions, in which no step repeats."""
    pairs, random = Moments(meals, size).moves(), np.random.default_rng(seed)
    found = list(meals)
    while len(found) < count:
        meal, step, undone = [], size, np.ones(size + 1)
        while (weights := pairs[step] * undone).any() and (
            step := random.choice(size + 1, p=weights / weights.sum())
        ) != size:
            meal.append(int(step))
            undone[step] = 0
        found.append(meal)
    return found
