"""What a hand, a card and a total are worth under a rule set."""
