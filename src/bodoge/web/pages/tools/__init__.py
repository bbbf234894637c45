"""A game's side pages, such as a deck builder."""
