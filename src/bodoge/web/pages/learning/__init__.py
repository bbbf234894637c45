"""A game's rules page and its lesson."""
