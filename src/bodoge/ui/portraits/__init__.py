"""Portraits, put together from a kit of parts as a card's cell `look` describes them."""
