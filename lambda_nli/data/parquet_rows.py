"""Rows of a Parquet file. A row's number stands for its line."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, BinaryIO

from lambda_nli.data.headers import Header, describe_repeated, unique_names
from lambda_nli.errors import InputError

_ROWS_PER_BATCH = 256


def parquet_rows(name: str, file: BinaryIO, header: Header) -> Iterator[tuple[int, dict[str, Any]]]:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        cause = "is a Parquet file, which needs pyarrow: pip install 'lambda-nli[parquet]'"
        raise InputError(name, None, cause) from None
    try:
        yield from enumerate(_records(name, parquet.ParquetFile(file), header), 1)
    except (ArrowException, OSError, ValueError) as error:
        raise InputError(name, None, f"is a damaged Parquet file: {error}") from None


def _records(name: str, table: Any, header: Header) -> Iterator[dict[str, Any]]:
    names = tuple(table.schema_arrow.names)
    if not header.find(names):
        raise InputError(name, None, header.describe_missing(names))
    if cause := describe_repeated(names, header):
        raise InputError(name, None, cause)
    keys = unique_names(names)
    classes = _class_names(table.schema_arrow.metadata or {})
    for batch in table.iter_batches(_ROWS_PER_BATCH):
        for values in zip(*(column.to_pylist() for column in batch.columns), strict=True):
            row = dict(zip(keys, values, strict=True))
            for column, labels in classes.items():
                if type(row.get(column)) is int and 0 <= row[column] < len(labels):
                    row[column] = labels[row[column]]
            yield row


def _class_names(metadata: Mapping[bytes, bytes]) -> dict[str, Sequence[str]]:
    """Hugging Face's files say what their integer labels mean."""
    try:
        features = json.loads(metadata[b"huggingface"])["info"]["features"]
        return {column: kind["names"] for column, kind in features.items() if "names" in kind}
    except (AttributeError, KeyError, TypeError, ValueError):
        return {}
