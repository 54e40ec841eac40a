"""What every request and reply passes through, and the shapes of their bodies."""
