"""A rule set as data: its settings, the presets and rules files."""
