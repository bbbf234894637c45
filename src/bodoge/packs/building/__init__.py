"""Making a pack of sheets of text, or of another pack."""
