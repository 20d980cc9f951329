import gc
import socket

import pytest

from kitchen_core.errors import KitchenError
from kitchen_core.models import Model, loading, torch_device
from kitchen_tools.options import Settings


def test_a_downloaded_model_is_found_with_no_network(monkeypatch):
    models = Settings.read().models()
    folders = [model.folder() for model in models]
    lookups = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_: lookups.append(address) or [])
    assert [model.folder() for model in models] == folders
    assert lookups == []


def test_a_folder_is_used_as_it_is(tmp_path):
    assert Model(str(tmp_path)).folder() == tmp_path


@pytest.mark.parametrize(("name", "cause"), [("gpu", "is not auto, cpu"), ("cuda:99", "no such GPU")])
def test_a_device_that_is_not_there_is_named(name, cause):
    with pytest.raises(KitchenError, match=cause):
        torch_device(name)


def test_garbage_is_collected_again_once_the_outermost_load_ends_or_fails():
    with loading():
        with loading():
            pass
        assert not gc.isenabled()
    with pytest.raises(KitchenError), loading():
        torch_device("no such device")
    assert gc.isenabled()
