"""The Procfile's own lines, run by a shell as a host runs them, on a loopback port."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.server import ROOT, Server, environment

LINES = dict(line.split(": ", 1) for line in (ROOT / "Procfile").read_text().splitlines())


class Host(Server):
    """`app` stands in for Upcard's own in the `web` line, and goes without its hooks."""

    def __init__(
        self, folder, webs=1, workers=0, app="", release=True, gunicorn_options="", **settings
    ):
        super().__init__(folder, **settings)
        self.settings |= {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
            "WEB_CONCURRENCY": str(webs),
            "GUNICORN_CMD_ARGS": f"--bind 127.0.0.1:{self.port} --pythonpath {ROOT}",
        }
        self.settings["GUNICORN_CMD_ARGS"] += f" {gunicorn_options}"
        web = LINES["web"]
        if app:
            web = re.sub(r"--config \S+", "", web).replace("upcard_api.app:create_app()", app)
        self.arguments = ["sh", "-c", f"exec {web}"]
        self.release, self.worker_count, self.workers = release, workers, []

    def _run(self, name):
        with self.log.open("ab") as log:
            env = environment(UPCARD_DATA=str(self.data), **self.settings)
            line = ["sh", "-c", f"exec {LINES[name]}"]
            return subprocess.Popen(line, env=env, stdout=log, stderr=log)

    def start(self):
        if self.release:
            assert self._run("release").wait() == 0, self.output()
        self.workers = [self._run("worker") for _ in range(self.worker_count)]
        return super().start()

    def stop(self):
        """With SIGTERM, as a host does. Gives the exit codes."""
        running = [self.process, *self.workers]
        for process in running:
            process.terminate()
        return [process.wait() for process in running]

    def web_pids(self):
        master = self.process.pid
        return Path(f"/proc/{master}/task/{master}/children").read_text().split()
