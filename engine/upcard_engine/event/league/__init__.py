"""Teams, their schedule and their playoffs."""
