"""Assigning a night's tables, and changing them."""
