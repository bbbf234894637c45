"""A room is one hosted game: its match, its seats and its talk."""
