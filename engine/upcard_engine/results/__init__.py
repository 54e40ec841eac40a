"""From cards and rulings to verdicts, standings and statistics."""
