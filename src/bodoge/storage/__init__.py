"""The database: tables with their moves, and the documents people own."""
