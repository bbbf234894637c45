"""The games as environments of other libraries: `pettingzoo` and `openspiel`. Each is an extra."""
