"""Sets up a checkout with nothing but Python, then runs or tests it.

`scripts/run` and `scripts/test` call this. On Windows, call it as `py scripts/checkout.py run`.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def python(*arguments: str | Path) -> None:
    if subprocess.call([PYTHON, *arguments], cwd=ROOT):
        sys.exit(1)


def npm(*arguments: str) -> None:
    python("pwa/build.py", *arguments)


def when_changed(step: str, files: Iterable[Path], work: Callable[[], None]) -> None:
    """Skips a step whose inputs are as they were when it last succeeded."""
    inputs = hashlib.sha256(str(ROOT).encode())
    for file in sorted(files):
        inputs.update(file.name.encode() + file.read_bytes())
    stamp = VENV / f".{step}"
    if not stamp.exists() or stamp.read_text() != inputs.hexdigest():
        work()
        stamp.write_text(inputs.hexdigest())


def entries_in(name: str) -> list[str]:
    """A file's lines, without its comments and blanks."""
    lines = (line.partition("#")[0].strip() for line in (ROOT / name).read_text().splitlines())
    return [line for line in lines if line]


def pins_in(name: str) -> list[str]:
    return [entry for entry in entries_in(name) if "==" in entry]


def install_pins(name: str, *, driver: bool = False) -> None:
    """PostgreSQL's `driver` is a step of its own, which SQLite goes without."""
    step = "psycopg" if driver else name

    def work() -> None:
        print(f"Installing {step}…", flush=True)
        pins = (pin for pin in pins_in(name) if pin.startswith("psycopg") == driver)
        python("-m", "pip", "install", "--quiet", *pins)

    when_changed(step, [ROOT / name], work)


def set_up(*extra_pins: str) -> None:
    if not (VENV / ".requirements.txt").exists() and subprocess.call(
        [sys.executable, "-m", "venv", VENV]
    ):
        sys.exit("Python could not make a virtual environment. On Debian, install python3-venv.")
    for name in ("requirements.txt", "requirements-build.txt", *extra_pins):
        install_pins(name)
    if os.environ.get("DATABASE_URL") or "requirements-test.txt" in extra_pins:
        install_pins("requirements.txt", driver=True)
    editable = ("-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "-e", ".")
    when_changed("project", [ROOT / "pyproject.toml"], lambda: python(*editable))
    sources = [*ROOT.glob("pwa/*.*"), *ROOT.glob("engine/**/*.py"), *ROOT.glob("pwa/public/**/*.*")]
    sources += [*ROOT.glob("api/upcard_api/templates/*.css"), *ROOT.glob("pwa/engine/*.*")]
    # The desk's engine holds some of the API's modules, and marshmallow.
    sources += [*ROOT.glob("api/**/*.py"), ROOT / "requirements.txt"]
    sources += [f for f in ROOT.glob("pwa/src/**/*.*") if not f.name.endswith((".d.ts", ".json"))]
    if not (ROOT / "api/upcard_api/static/index.html").exists():
        (VENV / ".app").unlink(missing_ok=True)
    when_changed("app", sources, npm)


def find_browser() -> None:
    found = "import sys; from e2e.browsers import usable; sys.exit(not usable())"
    if subprocess.call([PYTHON, "-c", found], cwd=ROOT) == 0:
        return
    print("Installing Chromium for the browser tests…", flush=True)
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    subprocess.call([PYTHON, "-m", "playwright", "install", "--no-shell", "chromium"])
    if subprocess.call([PYTHON, "-c", found], cwd=ROOT) == 0:
        return
    if shutil.which("apt-get"):
        apt = ["apt-get"] if root else ["sudo", "apt-get"]
        subprocess.call([*apt, "update", "-qq"])
        subprocess.call([*apt, "install", "-y", "-qq", "chromium", "fonts-dejavu-core"])
    if subprocess.call([PYTHON, "-c", found], cwd=ROOT):
        sys.exit("No Chromium would start. Install Chrome, or name one in UPCARD_CHROMIUM.")


def run(arguments: list[str]) -> None:
    set_up()
    serving = not arguments or arguments[0].startswith("-")
    command = [str(PYTHON), "-m", "upcard_api", *(["serve"] if serving else []), *arguments]
    os.environ.setdefault("UPCARD_DATA", str(ROOT / "data"))
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def test(arguments: list[str]) -> None:
    set_up("requirements-test.txt")
    find_browser()
    python("scripts/generate.py")
    slow = entries_in("tests/slow.txt")
    in_parallel = ["-q", "-n", str(min(os.cpu_count() or 1, 4))]
    if not arguments:
        npm("run", "--silent", "test")
        arguments = [*in_parallel, *(f"--ignore={path}" for path in slow)]
    elif arguments[0] == "--slow":
        arguments = [*in_parallel, *slow, *arguments[1:]]
    python("-m", "pytest", *arguments)


def benchmark(arguments: list[str]) -> None:
    set_up("requirements-test.txt")
    find_browser()
    python("-m", "tests.benchmark", *arguments)


def prepare(pins: list[str]) -> None:
    set_up(*pins)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Upcard needs Python 3.11 or newer.")
    commands = {"run": run, "test": test, "benchmark": benchmark, "prepare": prepare}
    commands[sys.argv[1]](sys.argv[2:])
