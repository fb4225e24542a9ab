"""JSON that every parser reads."""

import json
from typing import Any


def strict_json(value: Any, *, ensure_ascii: bool = True) -> str:
    """NaN becomes null. An infinity, or a date or decimal from Parquet, becomes a string."""
    try:
        return json.dumps(value, allow_nan=False, default=str, ensure_ascii=ensure_ascii)
    except ValueError:
        lenient = json.dumps(value, default=str)
        value = json.loads(lenient, parse_constant=lambda name: None if name == "NaN" else name)
        return json.dumps(value, ensure_ascii=ensure_ascii)
