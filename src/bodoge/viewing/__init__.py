"""One viewer at one match. It needs no thread, socket or database."""
