"""How large a pack may be. Each limit is far above any printed game."""

MB = 2**20

MOST_BYTES = 64 * MB  # One upload or file.
MOST_UNPACKED = 128 * MB  # A zip, a workbook or a folder, once opened.
MOST_TABLE_BYTES = 16 * MB  # One CSV file.
MOST_FILES = 5000
MOST_FOLDER_DEPTH = 6
MOST_SHEETS = 100
MOST_ROWS = 20_000  # In one table.
MOST_COLUMNS = 200
MOST_CELLS = 2_000_000  # In one table, or in one workbook.
MOST_CELL_CHARACTERS = 4000
MOST_PARENTS = 8  # Packs that extend each other.
MOST_PICTURE_BYTES = 56 * MB  # In all, so that an export can be uploaded again.
MOST_PIXELS = 40_000_000
MOST_PROBLEMS = 500
MOST_STORED_NUMBER = 999  # What a stored pack's cell may hold, though its column now allows less.

# What the process that checks an upload may use.
MOST_MEMORY = 768 * MB
MOST_SECONDS = 120
