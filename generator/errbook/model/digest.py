import hashlib
import json


def digest(*parts: object) -> str:
    """A short hash of JSON-like values. Stored in bases, so the recipe is part of the file format."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]
