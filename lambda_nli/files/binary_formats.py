"""Tells a file's encoding, or that it is not text, from its first bytes."""

import codecs
import re

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAVE_AS_CSV = "save the sheet as CSV"
_EXPORT = "export it as JSONL or CSV"
_BINARY_FORMATS = (
    (rb"PK\x03\x04.*(xl/|spreadsheet|\[Content_Types\])", f"an Office workbook; {_SAVE_AS_CSV}"),
    (rb"\xd0\xcf\x11\xe0", f"an Office workbook; {_SAVE_AS_CSV}"),
    (rb"PK(\x03\x04|\x05\x06)", "a zip archive; unpack it and name a file inside"),
    (rb".{257}ustar(\x00|  \x00)", "a tar archive; unpack it and name a file inside"),
    (rb"\x28\xb5\x2f\xfd", "compressed with zstd; unpack it first"),
    (rb"PAR1[\x00-\x1f]", f"a Parquet file; {_EXPORT}"),
    (rb"ARROW1\x00|\xff\xff\xff\xff", f"an Arrow file; {_EXPORT}"),
    (rb"SQLite format 3\x00", f"an SQLite database; {_EXPORT}"),
    (rb"%PDF-", "a PDF file, not plain text"),
    (rb"version https://git-lfs", "a Git LFS pointer, not the data; run `git lfs pull`"),
)
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MOST_CONTROL_BYTES = 0.05
# Text in another script has long runs of high bytes; Western text has one here and there.
_HIGH_BYTE_RUN = re.compile(rb"[\x80-\xff]{4,}")
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")
# What Mac Roman looks like when read as Windows-1252, and the other way round.
_MISREAD_LETTER = re.compile(r"[a-z][À-ÖØ-ÞŽŠŒŸ]|[A-Za-z][‡ˆ‰Šƒ„†‚˜™›‹¸˚˙¯˘˝˛ˇ·][a-z]|\ufffd")


def wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32 where the bytes show it, else None."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) < len(head) / 50:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def binary_format(head: bytes) -> str | None:
    """What the file is and what to do about it, if it is not text."""
    for signature, description in _BINARY_FORMATS:
        if re.match(signature, head, re.DOTALL):
            return description
    control_bytes = len(_CONTROL_BYTE.findall(head))
    if control_bytes > _MOST_CONTROL_BYTES * len(head) and not wide_encoding(head):
        return "binary, not text"
    return None


def legacy_encoding(sample: bytes) -> str:
    """The likeliest encoding of bytes that are not UTF-8."""
    in_runs = sum(map(len, _HIGH_BYTE_RUN.findall(sample)))
    if in_runs > len(_HIGH_BYTE.findall(sample)) / 2:
        from charset_normalizer import from_bytes

        if match := from_bytes(sample).best():
            return match.encoding
    # Statistical detectors misjudge English with a few accents, so the two usual ones compete.
    return min(
        ("cp1252", "mac_roman"),
        key=lambda encoding: len(_MISREAD_LETTER.findall(sample.decode(encoding, "replace"))),
    )
