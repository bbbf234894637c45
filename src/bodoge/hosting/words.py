"""Ids, secrets, and the text that people type."""

import re
import secrets
from hashlib import sha256

from bodoge.hosting.errors import Invalid

_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
# Control characters, lone surrogates, and the marks that reverse the text after them.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]+")


def new_id() -> str:
    return secrets.token_hex(8)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    """What is stored in place of a secret. Secrets are random, so a fast hash is enough."""
    return sha256(secret.encode(errors="replace")).hexdigest()[:32]


def tidy(text: str, longest: int, *, needed: bool = False) -> str:
    """One line of someone's text."""
    line = _UNPRINTABLE.sub(" ", text).strip()
    if len(line) > longest:
        raise Invalid("too_long", length=len(line), longest=longest)
    if needed and not line:
        raise Invalid("empty_text")
    return line
