"""The tree gives what the plain network gives, checked in float32 on a tiny one with random weights."""

import random

import pytest
import torch
from transformers import LlamaConfig, LlamaForCausalLM

from planner_node.language.model import Cancelled
from planner_node.language.prefix_tree import PrefixTree


@pytest.fixture(scope="module")
def network():
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
    return LlamaForCausalLM(LlamaConfig(vocab_size=4, initializer_range=0.3, **sizes)).eval()


def plain(network, tokens, tail):
    with torch.inference_mode():
        return network(torch.tensor([tokens])).logits[0, -tail:]


def test_shared_cached_chunked_and_dropped_prefixes_change_nothing(network):
    draw, tree = random.Random(0), PrefixTree(network)
    prompts = [draw.choices(range(4), k=length) for length in (1, 30, 300, 420)]
    for _ in range(25):
        prompt = draw.choice(prompts)
        sequences = [prompt + draw.choices(range(4), k=draw.randint(2, 5)) for _ in range(4)]
        tails = [draw.randint(1, 3) for _ in sequences]
        for found, tokens, tail in zip(tree.read(sequences, tails), sequences, tails, strict=True):
            torch.testing.assert_close(found, plain(network, tokens, tail), atol=1e-3, rtol=0)


def test_only_new_tokens_are_computed(network):
    tree, fed = PrefixTree(network), []
    with network.model.embed_tokens.register_forward_pre_hook(lambda _, ids: fed.append(ids[0].numel())):
        tree.read([[1] * 50 + [2], [1] * 50 + [3], [1] * 50 + [3]], [1, 1, 1])
        tree.read([[1] * 50 + [2, 0]], [1])
    assert fed == [52, 1]


def test_a_cancelled_call_leaves_the_tree_usable(network):
    tree, calls = PrefixTree(network), []

    def check():
        if calls:
            raise Cancelled
        calls.append(1)

    with pytest.raises(Cancelled):
        tree.read([[1, 2] * 200], [1], check=check)
    torch.testing.assert_close(tree.read([[1, 2] * 200], [1])[0], plain(network, [1, 2] * 200, 1), atol=1e-3, rtol=0)
