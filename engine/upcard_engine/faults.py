"""The one error that the engine raises."""


class Fault(ValueError):  # noqa: N818
    """Something that cannot have happened: a code for programs and a sentence for players."""

    def __init__(self, code: str, message: str, hand: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.hand = hand
        """The index in the card's list of hands, where one hand is at fault."""


class Conflict(Fault):
    """A command that makes sense, but not for the event as it now stands."""


class Missing(Fault):
    """A command that names something which the event does not have."""
