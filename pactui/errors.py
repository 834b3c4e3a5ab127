"""The one exception that reaches users, always as a message."""

from collections.abc import Iterator
from contextlib import contextmanager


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


@contextmanager
def faults_about(subject: str) -> Iterator[None]:
    """Prefix any InputError from the block with the flag, key or file that is being read."""
    try:
        yield
    except InputError as error:
        raise error.about(subject) from None
