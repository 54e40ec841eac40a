"""A rule set in words: the rules page, and the editor's questions."""
