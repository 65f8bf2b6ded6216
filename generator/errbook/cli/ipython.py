"""`%load_ext errbook`: after a cell fails, say what the base knows of the error."""

import traceback
from typing import Any

from errbook.cli.explain import Explainer

_EXPLAINER = Explainer()


def after_cell(result: Any) -> None:
    error = result and (result.error_before_exec or result.error_in_exec)
    # Not KeyboardInterrupt or SystemExit, nor IPython's own word on a mistyped magic.
    if isinstance(error, Exception) and not type(error).__module__.startswith("IPython."):
        _EXPLAINER.explain("".join(traceback.format_exception(error)))
