"""Questions put to a seat, and the options that answer them."""

from typing import Any

from msgspec import Struct


class Option(Struct, frozen=True, gc=False, cache_hash=True):
    """One thing a seat may do. Its `id` is its kind and arguments, as in ``ship:10>11``."""

    id: str
    kind: str
    args: tuple[Any, ...] = ()

    @property
    def arg(self) -> Any:
        return self.args[0]

    def __str__(self) -> str:
        return self.id


class OptionKind(dict[Any, Option]):
    """Makes each option of one kind once: ``SHIP = OptionKind("ship")``, then ``SHIP[10, 11]``.

    Arguments are ints and strings. ``KIND[()]`` is the option without any.
    """

    __slots__ = ("kind",)

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def __missing__(self, key: Any) -> Option:
        args = key if isinstance(key, tuple) else (key,)
        option_id = f"{self.kind}:{'>'.join(map(str, args))}" if args else self.kind
        option = self[key] = Option(option_id, self.kind, args)
        return option


YES = Option("yes", "yes")
NO = Option("no", "no")
PASS = Option("pass", "pass")


class Decision(Struct, frozen=True):
    """The open question: who answers, its message key, the options, and values for its wording."""

    seat: int
    prompt: str
    options: tuple[Option, ...]
    values: dict[str, Any]


class Entrusted(Decision, frozen=True):
    """One that `seat` answers in place of the seat that the rules asked."""

    meant_for: int
