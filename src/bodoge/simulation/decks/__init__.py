"""Studies of the decks that players bring: which is best, and which card to swap."""
