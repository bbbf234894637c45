"""Why a request was turned down. Nothing has changed when one of these is raised."""

from collections.abc import Iterator
from contextlib import contextmanager

from bodoge.engine import SaveError, SetupError
from bodoge.language import Language, say
from bodoge.packs import PackError


class TableError(Exception):
    """`code` is stable, and names the message ``error.<code>``. `status` is for a web server."""

    status = 400

    def __init__(self, code: str, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    def message(self, lang: Language) -> str:
        return say(lang, f"error.{self.code}", **self.values)

    def __str__(self) -> str:
        return self.message("en")


class Unknown(TableError):
    """We cannot tell who is asking."""

    status = 401


class Denied(TableError):
    status = 403


class Missing(TableError):
    status = 404


class Conflict(TableError):
    """Reasonable, but not as things now stand."""

    status = 409


class TooLarge(TableError):
    status = 413


class Invalid(TableError):
    status = 422


class TooMany(TableError):
    status = 429


class Fault(TableError):
    """Our own mistake."""

    status = 500


class Unavailable(TableError):
    status = 503


@contextmanager
def setting_up() -> Iterator[None]:
    """Passes on the engine's reason why a match cannot start or be opened."""
    try:
        yield
    except (SetupError, PackError) as error:
        raise Invalid("bad_setup", cause=str(error)) from error
    except OverflowError as error:
        raise Invalid("huge_number") from error
    except SaveError as error:
        raise Invalid("bad_file", cause=str(error)) from error
