"""Cards, rulings, adjustments and changes of rules."""
