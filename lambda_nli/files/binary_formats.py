"""Names the common files that are not text, from their first bytes."""

import re

WORKBOOK = re.compile(
    rb"PK\x03\x04.*(xl/|spreadsheet|\[Content_Types\])|\xd0\xcf\x11\xe0", re.DOTALL
)
PARQUET = re.compile(rb"PAR1[\x00-\x1f]")

_EXPORT = "export it as JSONL or CSV"
_BINARY_FORMATS: tuple[tuple[bytes | re.Pattern[bytes], str], ...] = (
    (rb"(?s)PK\x03\x04.*word/", "a word processor's file; save it as plain text"),
    (WORKBOOK, "an Office workbook; save the sheet as CSV"),
    (rb"PK(\x03\x04|\x05\x06)", "a zip archive; unpack it and name a file inside"),
    (rb"(?s).{257}ustar(\x00|  \x00)", "a tar archive; unpack it and name a file inside"),
    (rb"\x28\xb5\x2f\xfd", "compressed with zstd; unpack it first"),
    (PARQUET, f"a Parquet file; {_EXPORT}"),
    (rb"ARROW1\x00|\xff\xff\xff\xff", f"an Arrow file; {_EXPORT}"),
    (rb"SQLite format 3\x00", f"an SQLite database; {_EXPORT}"),
    (rb"%PDF-", "a PDF file, not plain text"),
    (rb"version https://git-lfs", "a Git LFS pointer, not the data; run `git lfs pull`"),
)


def binary_format(head: bytes) -> str | None:
    """What the file is and what to do about it, if it is not text."""
    return next((advice for start, advice in _BINARY_FORMATS if re.match(start, head)), None)
