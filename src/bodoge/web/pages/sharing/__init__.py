"""Invites, seats and the links that carry them."""
