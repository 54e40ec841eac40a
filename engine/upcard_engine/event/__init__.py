"""A whole event: its facts, the commands that add to them, and its views."""
