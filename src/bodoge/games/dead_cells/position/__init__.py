"""Questions about the state that change nothing, which the rules and the view both ask."""
