import json
import subprocess
import sys

import numpy as np
import onnxruntime
import pytest
import torch

from kitchen_core.errors import KitchenError
from kitchen_tools.simulation.scenes import draw
from perception_node.encoder.checkpoint import Checkpoint
from perception_node.encoder.embedding import Embedding
from perception_node.encoder.encoder import Encoder
from perception_node.encoder.int8_graph import vision_graph
from perception_node.encoder.int8_towers import Int8Towers
from perception_node.encoder.text_cache import TextCache
from perception_node.encoder.torch_towers import TorchTowers
from perception_node.encoder.window import squared
from perception_node.parameters import PerceptionParameters
from perception_node.vectors import unit

PICTURES = [draw("cut tomato", 0.0), draw("pour oil", 0.0)]


class FullGpu:
    def patches(self, _):
        raise MemoryError("the GPU is out of memory")


@pytest.fixture(scope="module")
def in_float(recognizer):
    return TorchTowers(recognizer.encoder.checkpoint, torch.device("cpu"))


def test_eight_bits_and_our_pooling_agree_with_transformers(recognizer, in_float):
    from transformers import AutoTokenizer, SiglipModel

    encoder, picture = recognizer.encoder, squared(PICTURES[0], 224)
    model, tokenizer = (kind.from_pretrained(encoder.checkpoint.folder) for kind in (SiglipModel, AutoTokenizer))
    words = tokenizer(["cut a tomato"], padding="max_length", max_length=64, return_tensors="pt").input_ids
    with torch.inference_mode():
        expected = model(input_ids=words, pixel_values=torch.tensor(picture).permute(2, 0, 1)[None] / 127.5 - 1)
    for towers, least in ((in_float, 0.9999), (encoder.towers, 0.98)):
        assert encoder.pooling.head(towers.patches([picture])[0][0]) @ expected.image_embeds[0].numpy() > least
        assert unit(towers.texts(words.numpy()))[0] @ expected.text_embeds[0].numpy() > least
    assert encoder.embed_texts(["Cut a tomato"])[0] @ expected.text_embeds[0].numpy() > 0.98


def test_a_kitchen_taught_on_one_device_works_on_the_other(recognizer, in_float):
    encoder = Encoder(PerceptionParameters())
    encoder.towers = in_float
    assert encoder.embed(PICTURES)[0].detail @ recognizer.encoder.embed(PICTURES)[0].detail > 0.97


def test_a_picture_does_not_depend_on_its_batch_or_the_threads():
    together = Encoder(PerceptionParameters(threads=2)).embed(PICTURES)[1]
    assert Encoder(PerceptionParameters(threads=1)).embed(PICTURES[1:])[0].to_bytes() == together.to_bytes()


def test_cached_pictures_do_not_reach_the_model(recognizer):
    first = recognizer.encoder.embed(PICTURES)
    again = Encoder(PerceptionParameters(), recognizer.encoder.cache)
    again.towers = None
    assert [one.to_bytes() for one in again.embed(PICTURES)] == [one.to_bytes() for one in first]


def test_a_damaged_conversion_is_made_again(recognizer, tmp_path, monkeypatch):
    monkeypatch.setattr("perception_node.encoder.int8_towers.model_cache", lambda: tmp_path)
    damaged = tmp_path / f"siglip-{recognizer.encoder.checkpoint.fingerprint}-vision-2.onnx"
    damaged.write_text("rubbish")
    last, _ = Int8Towers(recognizer.encoder.checkpoint, 0).patches(PICTURES[:1])
    assert np.array_equal(last, recognizer.encoder.towers.patches(PICTURES[:1])[0])
    assert list(tmp_path.iterdir()) == [damaged] and damaged.stat().st_size > 10**7


def test_the_fast_integer_products_do_not_overflow(recognizer):
    careful = onnxruntime.SessionOptions()
    careful.add_session_config_entry("session.x64quantprecision", "1")
    exact = onnxruntime.InferenceSession(vision_graph(recognizer.encoder.checkpoint), careful)
    last, _ = exact.run(None, {"input": squared(PICTURES[0], 224)[None]})
    assert np.array_equal(last, recognizer.encoder.towers.patches(PICTURES[:1])[0])


def test_hands_are_found(recognizer):
    busy, bare = recognizer.encoder.embed([PICTURES[0], draw("", 0.0)])
    assert (busy.shows_hands, bare.shows_hands) == (True, False)


def test_a_full_gpu_hands_over_to_the_cpu(recognizer):
    encoder = Encoder(PerceptionParameters())
    encoder.towers = FullGpu()
    assert encoder.embed(PICTURES[:1])[0].meaning @ recognizer.encoder.embed(PICTURES)[0].meaning > 0.98
    assert "out of memory" in encoder.fault


def test_the_cpu_path_imports_no_pytorch_and_sends_no_telemetry():
    code = (
        "import os, sys; os.environ.pop('ORT_DISABLE_TELEMETRY'); from perception_node.recognizer import *;"
        "Recognizer(PerceptionParameters(device='cpu')).warm_up();"
        "assert 'torch' not in sys.modules and os.environ['ORT_DISABLE_TELEMETRY'] == '1'"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("damaged", [False, True])
def test_texts_are_embedded_once_and_not_stored(tmp_path, damaged):
    asked, path = [], tmp_path / "texts"
    path.write_bytes(b"rubbish" * 99 * damaged)

    def embed(texts):
        asked.extend(texts)
        return np.array([[len(text)] for text in texts], np.float32)

    TextCache(path, embed)(["secret sauce"])
    assert TextCache(path, embed)(["tea", "secret sauce", "tea"]).ravel().tolist() == [3, 12, 3]
    assert asked.count("secret sauce") == 1 + damaged
    assert b"secret" not in path.read_bytes()


@pytest.mark.parametrize(("kind", "cause"), [("clip", "needs a SigLIP"), ("siglip", "not a usable SigLIP")])
def test_another_kind_of_model_is_refused(tmp_path, kind, cause):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": kind, "vision_config": {}, "text_config": {}}))
    with pytest.raises(KitchenError, match=cause):
        Checkpoint(tmp_path)


def test_the_overall_meaning_is_the_models_own(recognizer):
    encoder = recognizer.encoder
    (last,), (inner,) = encoder.towers.patches(PICTURES[:1])
    stored = Embedding.from_bytes(encoder.pooling(last, inner).to_bytes())
    assert stored.overall == pytest.approx(encoder.pooling.head(last), abs=1e-5)
