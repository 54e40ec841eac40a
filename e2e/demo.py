"""A running `upcard demo`, and the links that it prints."""

import re

from tests.support.server import Server


class Demo(Server):
    def __init__(self, folder):
        super().__init__(folder, "demo")

    def link(self, label):
        """As a path."""
        return re.search(rf"^{re.escape(label)}: +{self.url}(\S+)", self.output(), re.MULTILINE)[1]
