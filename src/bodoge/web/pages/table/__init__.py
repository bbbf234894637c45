"""A table while it is played, and after its end."""
