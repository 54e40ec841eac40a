"""Play card by card: who takes a trick, and what was done wrong."""
