import gc
import os

import pytest

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty user's folder, on an English system."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GEARFRONT_HOME", str(folder))
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture(autouse=True, scope="module")
def _frozen_heap():
    """As at launch. Each table collects garbage, and would go through all that tests keep."""
    gc.collect()
    gc.freeze()
