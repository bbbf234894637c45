"""The libraries that only some users install."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ImportError):
    """Its message has the command that installs what is missing."""


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Wraps the imports of an extra's libraries."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f'This needs {error.name}. Install it with: pip install "bodoge[{extra}]"'
        ) from error
