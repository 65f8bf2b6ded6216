"""patterns.toml, compiled."""

import re
import tomllib
from pathlib import Path
from typing import Any

DATA: dict[str, Any] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
LIMITS: dict[str, int] = DATA["limits"]


def compile_shared(source: str) -> re.Pattern[str]:
    """ASCII classes are what the same pattern means in JavaScript."""
    return re.compile(source, re.ASCII)


PATTERNS = {name: compile_shared(source) for name, source in DATA["patterns"].items() if isinstance(source, str)}
CRASHES = [compile_shared(source) for source in DATA["patterns"]["crashes"]]
FRAMEWORKS = {name: [compile_shared(source) for source in sources] for name, sources in DATA["frameworks"].items()}
