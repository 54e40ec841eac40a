"""The stages of an event: which games are due, and who stands where."""
