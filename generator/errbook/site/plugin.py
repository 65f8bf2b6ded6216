"""The adapter between `site` and MkDocs."""

import errno
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.commands.serve import serve as mkdocs_serve
from mkdocs.config import config_options, load_config
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from errbook.kb.folder import FORMAT, SHARED_FILES, SHARED_FOLDERS, BaseFolder, open_base
from errbook.kb.load import load_base
from errbook.kb.page_history import STAMP
from errbook.kb.rules import check
from errbook.model import LANGUAGES, ErrbookError, Language, UsageError
from errbook.site.addresses import ASSETS, Place
from errbook.site.assemble import SCRIPT, STYLESHEET, Site, assemble
from errbook.site.repository import Repository
from errbook.site.search_box import header_box
from errbook.wording.phrases import phrases

_LOG = get_plugin_logger("errbook")
_FEATURES = ("content.action.edit", "content.code.copy", "navigation.sections")


class Settings(Config):  # type: ignore[no-untyped-call]
    format = config_options.Choice((int(FORMAT), FORMAT), default=int(FORMAT))
    include_bundled = config_options.Type(bool, default=False)
    redact = config_options.Optional(config_options.Type(list))
    keep = config_options.Optional(config_options.Type(list))


class ErrbookPlugin(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    _site: Site
    _places: dict[str, Place]
    _edit_addresses: dict[str, str | None]
    _navigations: dict[Language, Navigation]

    def on_config(self, config: MkDocsConfig) -> None:
        """The base is read here because MkDocs empties the site's folder next, and a faulty base must not cost that."""
        if config.theme.name != "material":
            raise PluginError("errbook needs `theme: {name: material}` in mkdocs.yml")
        try:
            folder = open_base(Path(config.config_file_path).parent)
            base = load_base(folder, with_drift=True)
        except ErrbookError as error:
            raise PluginError(str(error)) from error
        findings = check(base)
        if errors := [str(finding) for finding in findings if finding.severity == "error"]:
            raise PluginError("\n".join(["the base has errors:", *errors]))
        if findings:
            _LOG.info(f"`errbook check` has {len(findings)} warning(s) about this base")
        repository = Repository(folder, config.repo_url, config.edit_uri)
        directory_urls, reports = config.use_directory_urls, repository.report_address()
        self._site = assemble(base, config.site_name, directory_urls=directory_urls, report_address=reports)
        self._edit_addresses = {page.file_name: repository.edit_address(page) for page in self._site.pages}
        self._places = {page.file_name: page.place for page in self._site.pages}

        config.nav = [{language: items} for language, items in self._site.navigation.items()]
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(Path(__file__).with_name("theme")))
        # Material's fonts come from Google, which many readers cannot reach.
        config.theme["font"] = False
        config.theme["features"] = [*dict.fromkeys([*(config.theme["features"] or []), *_FEATURES])]
        config.markdown_extensions = [*dict.fromkeys([*config.markdown_extensions, "attr_list"])]
        config.extra_css.insert(0, STYLESHEET)
        config.extra_javascript.append(SCRIPT)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        generated = {
            name: File.generated(config, name, content=content, inclusion=InclusionLevel.NOT_IN_NAV)
            for name, content in (self._site.assets | {p.file_name: p.markdown for p in self._site.pages}).items()
        }

        def is_source(file: File) -> bool:
            content = file.is_documentation_page() or file.src_uri.partition("/")[0] in SHARED_FILES + SHARED_FOLDERS
            content = content or file.src_uri.endswith(f".{STAMP}")
            inside = Path(file.abs_src_path or "").resolve().is_relative_to(Path(config.docs_dir).resolve())
            return file.src_dir == config.docs_dir and (content or not inside)

        return Files([*(f for f in files if not is_source(f) and f.src_uri not in generated), *generated.values()])

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._navigations = {}
        for language, section in zip(LANGUAGES, nav.items, strict=True):
            assert isinstance(section, Section)
            pages = [page for page in nav.pages if page.file.src_uri.startswith(f"{language}/")]
            for item in section.children:
                item.parent = None
            pages[0].previous_page = pages[-1].next_page = None
            self._navigations[language] = Navigation(section.children, pages)
            self._navigations[language].homepage = pages[0]

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        if place := self._places.get(page.file.src_uri):
            self._speak(place, context, config)
            page.edit_url = self._edit_addresses[page.file.src_uri]

    def on_template_context(self, context: TemplateContext, /, *, template_name: str, config: MkDocsConfig) -> None:
        self._speak(Place("en", "", config.use_directory_urls), context, config)

    def _speak(self, place: Place, context: TemplateContext, config: MkDocsConfig) -> None:
        context["nav"] = self._navigations[place.language]
        config.theme["language"] = place.language
        config.extra["alternate"] = [
            {"name": phrases(other)["language"], "lang": other, "link": place.from_root(place.path, other)}
            for other in LANGUAGES
        ]
        config.extra["errbook_search"] = {
            "name": phrases(place.language)["search"],
            "link": place.from_root("search", place.language),
            "box": header_box(place, context["base_url"].rstrip("/") + "/"),
        }


def build(folder: BaseFolder, site_dir: Path | None) -> Path:
    options: dict[str, Any] = {"site_dir": str(site_dir.absolute())} if site_dir else {}
    with _as_errbook():
        config = load_config(str(folder.config_file), **options)
        target = Path(config.site_dir)
        # MkDocs empties the folder, all but its hidden files.
        if not (target / ASSETS).is_dir() and (target.is_file() or any(target.glob("[!.]*"))):
            raise UsageError(f"{target} holds files that errbook did not build; name an empty or new folder")
        config.plugins.on_startup(command="build", dirty=False)
        try:
            mkdocs_build(config)
        finally:
            config.plugins.on_shutdown()
    return target


def serve(folder: BaseFolder, port: int | None) -> None:
    options: dict[str, Any] = {"dev_addr": f"127.0.0.1:{port}"} if port else {}
    with _as_errbook():
        try:
            mkdocs_serve(str(folder.config_file), **options)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise ErrbookError("the port is in use; choose another with --port") from error


@contextmanager
def _as_errbook() -> Iterator[None]:
    """MkDocs speaks through logging and its own exceptions."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs").setLevel(logging.INFO)
    try:
        yield
    except MkDocsException as error:
        raise ErrbookError(f"the site was not built: {error.message}") from error
