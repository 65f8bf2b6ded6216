"""A page's prose and translations.yml, as git's commits left them."""

from collections.abc import Collection

from errbook.kb import history
from errbook.kb.folder import BaseFolder
from errbook.logs.decode import decode_log

STAMP = "translations.yml"
_FILES = ("zh.md", "en.md", STAMP)
_Blobs = dict[str, str | None]


def _versions(folder: BaseFolder) -> dict[str, list[_Blobs]]:
    """Each page's files as each commit left them, from the last one that wrote its translations.yml."""
    versions: dict[str, list[_Blobs]] = {}
    for commit in history.commits(folder.root / folder.docs, *(f"*{name}" for name in _FILES)):
        changed: dict[str, _Blobs] = {}
        for path, blob in commit.items():
            name = next(name for name in _FILES if path.endswith(name))
            changed.setdefault(f"{folder.docs}/{path.removesuffix(name)}", {})[name] = blob
        # A page that was moved is known by a file that came along unchanged.
        left = [versions.pop(prefix, []) for prefix, blobs in changed.items() if _is_gone(blobs)]
        moved = {blob: each for each in left for last in each[-1:] for blob in last.values() if blob}
        for prefix, blobs in ((prefix, blobs) for prefix, blobs in changed.items() if not _is_gone(blobs)):
            earlier = versions.get(prefix) or next((moved[blob] for blob in blobs.values() if blob in moved), [])
            last = earlier[-1] if earlier else {}
            is_confirmed = blobs.get(STAMP) not in (None, last.get(STAMP))
            versions[prefix] = [*([] if is_confirmed else earlier), last | blobs]
    return versions


def _is_gone(blobs: _Blobs) -> bool:
    return {"zh.md", "en.md"} <= blobs.keys() and not any(blobs.values())


def past_texts(folder: BaseFolder, prefixes: Collection[str]) -> dict[str, list[dict[str, str]]]:
    """For each prefix of a page's paths, its files by name, oldest version first."""
    docs = folder.root / folder.docs
    versions = {prefix: each for prefix, each in _versions(folder).items() if prefix in prefixes} if prefixes else {}
    wanted = {blob for each in versions.values() for version in each for blob in version.values() if blob}
    texts = {blob: decode_log(data).replace("\r\n", "\n") for blob, data in history.contents(docs, wanted).items()}
    return {
        prefix: [{name: texts[blob] for name, blob in version.items() if blob in texts} for version in each]
        for prefix, each in versions.items()
    }
