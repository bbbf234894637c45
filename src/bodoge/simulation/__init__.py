"""Batches of games between bots, and what they say about balance."""
