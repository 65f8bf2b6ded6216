import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """Where environments and search indexes are kept, and what is known of translations outside git."""
    return Path(os.environ.get("ERRBOOK_CACHE") or platformdirs.user_cache_path("errbook")).absolute()
