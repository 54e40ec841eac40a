"""Payments, the cup, prizes and who gets them."""
