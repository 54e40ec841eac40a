"""Who is on a night's list, and who has one of its seats."""
