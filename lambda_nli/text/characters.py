"""Characters that text may hold and no reader sees."""

import re

INVISIBLE = "\u00ad\u200b\u2060\ufeff"
HALF_CHARACTER = re.compile("[\ud800-\udfff]")
