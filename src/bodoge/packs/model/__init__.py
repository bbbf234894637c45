"""What a pack is: its rows and columns, its text, and what can be wrong with it."""
