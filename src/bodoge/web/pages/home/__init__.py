"""Choosing a game, starting it, and finding what one has kept."""
