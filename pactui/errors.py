"""The one exception that reaches users, always as a message."""


class InputError(ValueError):
    """Something the user gave cannot be used. `position` indexes the fault in `text`."""

    def __init__(self, message: str, text: str = "", position: int | None = None) -> None:
        super().__init__(message, text, position)
        self.message = message
        self.text = text
        self.position = position

    def __str__(self) -> str:
        return self.message

    def about(self, subject: str) -> "InputError":
        """The same fault, prefixed with the flag, key or file it came from."""
        return InputError(f"{subject}: {self.message}", self.text, self.position)
