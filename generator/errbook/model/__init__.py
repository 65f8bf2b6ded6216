"""The nouns, as frozen values. Nothing here touches a file."""

from errbook.model.base import Base, Standing, State, Topic
from errbook.model.entry import Case, Entry, Guide, Name, Page, Reported, Source
from errbook.model.environment import HOST, CondaPin, Environment, Lock, PypiPin
from errbook.model.example import Example, Role, Signature, Statement
from errbook.model.finding import ErrbookError, Finding, Location, UsageError, did_you_mean
from errbook.model.prose import LANGUAGES, SECTIONS, Language, Link, Prose, Section, in_language
from errbook.model.run import Record, Run, Status

__all__ = [
    "HOST", "LANGUAGES", "SECTIONS", "Base", "Case", "CondaPin", "Entry", "Environment", "ErrbookError", "Example",
    "Finding", "Guide", "Language", "Link", "Location", "Lock", "Name", "Page", "Prose", "PypiPin", "Record",
    "Reported", "Role", "Run", "Section", "Signature", "Source", "Standing", "State", "Statement", "Status", "Topic",
    "UsageError", "did_you_mean", "in_language",
]  # fmt: skip
