"""A pack on paper: what a game prints, how it lies on pages, and the files made of those."""
