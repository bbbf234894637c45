"""Questions about a position, which the rules, the view and the bot ask. None changes it."""
