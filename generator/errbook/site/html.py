"""Templates and highlighted code."""

from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_FORMATTER = HtmlFormatter(nowrap=True)


def render(template: str, **values: object) -> Markup:
    return Markup(_TEMPLATES.get_template(template).render(values).strip())


def listing(text: str, language: str, *, title: str = "", badge: str = "", state: str = "") -> Markup:
    code = Markup(highlight(text, _lexer(language), _FORMATTER))
    return render("listing.html", code=code, language=language, title=title, badge=badge, state=state)


@cache
def _lexer(language: str) -> Lexer:
    try:
        return get_lexer_by_name("text" if language in ("output", "error") else language)
    except ClassNotFound:
        return get_lexer_by_name("text")
