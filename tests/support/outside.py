"""Other people's data stays out of the project. Its checks find it by `UPCARD_SAMPLES`."""

import os
from pathlib import Path

import pytest


def samples(name):
    folder = os.environ.get("UPCARD_SAMPLES")
    if not folder:
        pytest.skip("UPCARD_SAMPLES does not name a folder of outside data")
    return Path(folder) / name
