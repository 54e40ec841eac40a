"""A night played on numbered tally cards, which were printed before anyone was known."""
