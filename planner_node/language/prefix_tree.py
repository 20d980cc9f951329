"""Runs a causal language model on many token sequences at once, computing each shared prefix only once.

The tokens form a tree whose nodes are the rows of one key-value cache. A mask lets each node see only its ancestors.
So a whole bank is scored in one pass, equal samples cost as much as one, and the next call reuses this one's prompt.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from transformers import DynamicCache

from planner_node.language.model import Check, never

_ROOT = -1
_CHUNK = 256
"""Tokens in one forward pass, which bounds memory and the time that it takes to cancel."""
_STALE = 384
"""Cached tokens that a call may leave unused before they are dropped, since attention pays for them too."""


class PrefixTree:
    def __init__(self, network: Any) -> None:
        self._network = network
        self._partial = False
        self.clear()

    def clear(self) -> None:
        self._cache = DynamicCache()
        self._tokens: list[int] = []
        self._parents: list[int] = []
        self._depths: list[int] = []
        self._children: dict[tuple[int, int], int] = {}

    @torch.inference_mode()
    def read(
        self, sequences: Sequence[Sequence[int]], tails: Sequence[int], *, layer: int = 0, check: Check = never
    ) -> list[torch.Tensor]:
        """For each sequence, a row for each of its last `tails` tokens.

        A row holds the logits of the next token or, given a `layer`, the hidden state after that many layers.
        """
        if layer or self._partial:  # Rounding depends on what else is cached, and states must not.
            self.clear()
        self._partial = bool(layer)
        self._drop_stale(sequences)
        cached = len(self._tokens)
        wanted = [self._insert(tokens, tail, cached) for tokens, tail in zip(sequences, tails, strict=True)]
        nodes = sorted({node for path in wanted for node in path})
        try:
            rows = torch.cat(list(self._run(cached, nodes, layer, check)))
        except BaseException:  # The cache lacks rows that the tree has.
            self.clear()
            raise
        return [rows[np.searchsorted(nodes, path)].float() for path in wanted]

    def _insert(self, tokens: Sequence[int], tail: int, cached: int) -> list[int]:
        """Adds a sequence and returns its last nodes. Outputs are not cached, so those nodes must be new."""
        node, path = _ROOT, []
        for depth, token in enumerate(tokens):
            child = self._children.get((node, token))
            if child is None or (child < cached and depth >= len(tokens) - tail):
                child = self._children[node, token] = len(self._tokens)
                self._tokens.append(token)
                self._parents.append(node)
                self._depths.append(depth)
            path.append(node := child)
        return path[-tail:]

    def _run(self, first: int, wanted: list[int], layer: int, check: Check) -> Iterator[torch.Tensor]:
        device, dtype = self._network.device, self._network.dtype
        for start in range(first, len(self._tokens), _CHUNK):
            check()
            end = min(start + _CHUNK, len(self._tokens))
            keep = torch.tensor([node - start for node in wanted if start <= node < end], dtype=torch.long)
            hidden = torch.from_numpy(~self._sight(start, end)).to(device)
            mask = torch.zeros(hidden.shape, dtype=dtype, device=device).masked_fill(hidden, torch.finfo(dtype).min)
            inputs = {
                "input_ids": torch.tensor([self._tokens[start:end]], device=device),
                "position_ids": torch.tensor([self._depths[start:end]], device=device),
                "attention_mask": mask[None, None],
                "cache": self._cache,
                "use_cache": True,
            }
            if layer:
                yield self._states(inputs, layer)[0, keep]
            else:
                yield self._network(**inputs, logits_to_keep=keep.to(device)).logits[0]

    def _states(self, inputs: dict[str, Any], layer: int) -> torch.Tensor:
        """Runs only the first layers, so the others cost neither time nor memory."""
        base = self._network.base_model
        name, layers = next(part for part in base.named_children() if isinstance(part[1], torch.nn.ModuleList))
        setattr(base, name, layers[:layer])
        outputs: list[torch.Tensor] = []
        try:
            with layers[layer - 1].register_forward_hook(lambda _, __, output: outputs.append(output)):
                base(**inputs)
        finally:
            setattr(base, name, layers)
        return outputs[0]

    def _sight(self, start: int, end: int) -> np.ndarray:
        """Which nodes each of these new ones may attend to."""
        sight = np.zeros((end - start, end), dtype=bool)
        for row, node in enumerate(range(start, end)):
            sight[row, node] = True
            if (parent := self._parents[node]) >= start:
                sight[row] |= sight[parent - start]
            else:
                while parent != _ROOT:
                    sight[row, parent] = True
                    parent = self._parents[parent]
        return sight

    def _drop_stale(self, sequences: Sequence[Sequence[int]]) -> None:
        used = set()
        for tokens in sequences:
            node = _ROOT
            for token in tokens:
                if (child := self._children.get((node, token))) is None:
                    break
                used.add(node := child)
        if len(self._tokens) - len(used) <= _STALE:
            return
        kept = sorted(used)
        moved = {_ROOT: _ROOT} | {old: new for new, old in enumerate(kept)}
        self._tokens = [self._tokens[node] for node in kept]
        self._depths = [self._depths[node] for node in kept]
        self._parents = [moved[self._parents[node]] for node in kept]
        self._children = {edge: node for node, edge in enumerate(zip(self._parents, self._tokens, strict=True))}
        for layer in self._cache.layers:
            layer.keys, layer.values = layer.keys[:, :, kept], layer.values[:, :, kept]
