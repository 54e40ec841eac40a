"""The most that Upcard reads from one file. A night of 400 players is about 7,000 rows."""

from upcard_engine.names import LONGEST_NAME

MAX_BYTES = 5_000_000
MAX_UNZIPPED_BYTES = 50_000_000
MAX_SHEETS = 50
MAX_ROWS = 50_000
MAX_LIST_ROWS = 5_000
"""In a workbook's sheet that has a row for each player or team."""
MAX_COLUMNS = 200
MAX_CELLS = 1_000_000
MAX_NAMES = 2_000
MAX_NAME_LENGTH = LONGEST_NAME
