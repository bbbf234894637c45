"""Views and options as numbers, for the adapters."""
