"""Speed is measured here and never asserted in a test. It needs Linux and an idle machine."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmark import crowd, desk, engine, history, moving, phone, ratios

PARTS = {
    "requests": ratios.measure,
    "history": history.measure,
    "moving": moving.measure,
    "crowd": crowd.measure,
    "phone": phone.measure,
    "engine": engine.measure,
    "desk": desk.measure,
}

for name in sys.argv[1:] or PARTS:
    if name not in PARTS:
        sys.exit(f"There is no benchmark {name}. Choose from: {', '.join(PARTS)}.")
    with TemporaryDirectory() as folder:
        for measure, figure, target in PARTS[name](Path(folder)):
            print(f"{measure:<58} {figure:<44} target: {target}", flush=True)
