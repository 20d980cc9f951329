"""Figures with their 95% intervals."""

import math
from collections.abc import Sequence

import numpy as np

_Z = 1.96


def share(hits: Sequence[bool]) -> str:
    """Wilson's interval."""
    count, part = len(hits), sum(hits) / len(hits)
    middle = (part + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
    half = _Z * math.sqrt(part * (1 - part) / count + _Z**2 / (4 * count**2)) / (1 + _Z**2 / count)
    return f"{100 * part:.1f}% ({100 * (middle - half):.1f} to {100 * (middle + half):.1f}), {sum(hits)} of {count}"


def ratio(tops: Sequence[float], bottoms: Sequence[float], *, digits: int = 2) -> str:
    """The ratio of two sums over meals, with the meals resampled."""
    top, bottom = np.array(tops), np.array(bottoms)
    draws = np.random.default_rng(0).integers(len(top), size=(2000, len(top)))
    low, high = np.percentile(top[draws].sum(axis=1) / bottom[draws].sum(axis=1), [2.5, 97.5])
    return f"{top.sum() / bottom.sum():.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"
