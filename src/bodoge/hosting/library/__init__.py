"""What people keep between games: campaigns, decks, packs and files."""
