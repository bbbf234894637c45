"""A pack as files, and the reference of what it may hold."""
