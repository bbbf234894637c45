"""Vetting a user's pack: reading it at arm's length, and letting bots try it."""
