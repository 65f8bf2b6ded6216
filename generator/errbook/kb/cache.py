import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """Where environments and search indexes are kept. Deleting it loses nothing but time."""
    return Path(os.environ.get("ERRBOOK_CACHE") or platformdirs.user_cache_path("errbook")).absolute()
