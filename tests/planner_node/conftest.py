import pytest

from kitchen_core.sentences import Sentences


@pytest.fixture(scope="session")
def small_model():
    from planner_node.language.local import LocalModel

    return LocalModel("HuggingFaceTB/SmolLM2-135M-Instruct", "cpu")


@pytest.fixture(scope="session")
def sentences():
    return Sentences("sentence-transformers/all-MiniLM-L6-v2", "cpu")
