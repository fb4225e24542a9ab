"""How large one row of a file may be. Each is checked while the row is read."""

# Room for a whole document and its claims.
MAX_ROW_CHARS = 20_000_000
MAX_LINES_PER_ROW = 1_000_000
# As in Excel.
MAX_COLUMNS = 16_384
