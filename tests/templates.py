"""Importing this lets the tests' many processes compile each template once between them."""

import os
from functools import partialmethod
from tempfile import TemporaryDirectory

from jinja2 import Environment, FileSystemBytecodeCache

_FOLDER = "BODOGE_TEST_TEMPLATES"

if _FOLDER not in os.environ:
    _kept = TemporaryDirectory(ignore_cleanup_errors=True)
    os.environ[_FOLDER] = _kept.name
_cache = FileSystemBytecodeCache(os.environ[_FOLDER])
Environment.__init__ = partialmethod(Environment.__init__, bytecode_cache=_cache)
