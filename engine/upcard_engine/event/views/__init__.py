"""What the screens are told of an event, in parts."""
