"""Why a request was turned down. Nothing has changed when one of these is raised."""

from collections.abc import Iterator
from contextlib import contextmanager

from bodoge.engine import SaveError, SetupError
from bodoge.language import Language, say, text_of
from bodoge.packs import PackError


class HostingError(Exception):
    """`code` is stable, and names the message ``error.<code>``."""

    def __init__(self, code: str, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    def message(self, lang: Language) -> str:
        return say(lang, f"error.{self.code}", **self.values)

    def __str__(self) -> str:
        return self.message("en")


class Unknown(HostingError):
    """We cannot tell who is asking."""


class Denied(HostingError):
    """We know who is asking, and they may not."""


class Missing(HostingError):
    """There is no such thing, or none that this visitor may know of."""


class Conflict(HostingError):
    """Reasonable, but not as things now stand."""


class TooLarge(HostingError):
    """More bytes than the limit."""


class Invalid(HostingError):
    """Wrong in itself, however things stand."""


class TooMany(HostingError):
    """More, or faster, than the limit."""


class Fault(HostingError):
    """Our own mistake."""


class Unavailable(HostingError):
    """The database cannot be used just now. Programs get one code, and people the `reason`."""

    def message(self, lang: Language) -> str:
        return say(lang, f"error.{self.values.get('reason', self.code)}")


@contextmanager
def setting_up() -> Iterator[None]:
    """Passes on the engine's reason why a match cannot start or be opened."""
    try:
        yield
    except (SetupError, PackError) as error:
        raise Invalid("bad_setup", cause=text_of(error)) from error
    except OverflowError as error:
        raise Invalid("huge_number") from error
    except SaveError as error:
        raise Invalid("bad_file", cause=text_of(error)) from error
