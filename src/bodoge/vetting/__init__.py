"""Vetting a user's pack or save: reading it at arm's length, and letting bots try it."""
