import numpy as np

from kitchen_core.sentences import Sentences


def test_texts_of_like_meaning_get_near_unit_vectors():
    sentences = Sentences("sentence-transformers/all-MiniLM-L6-v2", "cpu")
    cut, chop, wash, again = sentences.embed(["cut the onion", "chop an onion", "wash up", "cut the onion"])
    assert cut @ chop > 0.8 > 0.4 > cut @ wash
    assert np.isclose(cut @ again, 1)
    assert sentences.embed([]).shape == (0, len(cut))
