"""The keys of each YAML file. docs/format.md explains them."""

import datetime
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, RootModel, StringConstraints

from errbook.model import MatrixOutcome

Outcome = TypeVar("Outcome")
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Tries = Annotated[int, Field(ge=1, le=1000)]
Seconds = Annotated[float, Field(gt=0, le=3600)]
Device = Annotated[Literal["cpu", "gpu", "ascend"], BeforeValidator(lambda value: str(value).lower())]
Sha256 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
Platform = Literal["linux-64", "linux-aarch64", "osx-64", "osx-arm64", "win-64"]


def _web_address(url: str) -> str:
    if not url.lower().startswith(("https://", "http://")):
        raise ValueError("it must start with https:// or http://")
    return url


def _requirement(text: str) -> str:
    if not text[0].isalnum() or any(mark in text for mark in ("@", "/", "\\", "::", "\n", " -")):
        raise ValueError("name a package and its version, such as numpy==2.4.6, not an address, channel or option")
    return text


def _variable(name: str) -> str:
    if not name.isidentifier():
        raise ValueError("a variable's name is made of letters, digits and underscores")
    return name


Requirement = Annotated[Text, AfterValidator(_requirement)]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class SignatureKeys(Keys):
    type: Text | None = None
    message: Text


class ReportedKeys(Keys):
    version: Text | None = None
    python: Text | None = None
    device: Text | None = None
    os: Text | None = None


class SourceKeys(Keys):
    title: Text
    url: Annotated[Text, AfterValidator(_web_address)] | None = None


class ScriptKeys(Keys):
    environment: Text | None = None
    device: Device | None = None
    tries: Tries | None = None
    timeout: Seconds | None = None
    fresh: bool | None = None
    unverified: Text | None = None


class GuideFile(Keys):
    draft: bool = Field(default=False, description="Keeps it out of the site and the search.")
    todo: list[Text] = Field(default=[], description="What is left to do. `errbook check` warns of each item.")
    imported: Text | None = Field(
        default=None, description="Written by `errbook import` and `capture`, so that they know their own draft."
    )
    environment: Text | None = Field(
        default=None, description="Where the examples run: a name in environments.yml, or host."
    )
    timeout: Seconds | None = Field(default=None, description="Seconds for each example; 60 by default.")
    fresh: bool = Field(default=False, description="Gives each example an interpreter of its own.")
    apis: list[Text] = Field(default=[], description="Full names, such as torch.nn.Linear.")
    topics: list[Text] = Field(default=[], description="Keys of topics.yml.")
    related: list[Text] = Field(default=[], description="Ids of cases and guides.")
    aliases: list[Text] = Field(default=[], description="Former ids, whose addresses keep working.")
    sources: list[SourceKeys] = Field(default=[], description="Reports and documents that the facts come from.")


class CaseFile(GuideFile):
    reported: ReportedKeys | None = Field(default=None, description="Where the fault was met.")
    errors: list[SignatureKeys] = Field(
        default=[], description="The message as printed, with <name> where the text varies."
    )
    symptoms: bool = Field(default=False, description="A wrong result with no message: broken.py fails its own assert.")
    unverified: Text | None = Field(default=None, description="Why it cannot be run.")
    device: Device = Field(default="cpu", description="What the examples need.")
    tries: Tries = Field(default=1, description="For an intermittent fault, the runs in which it must show once.")
    scripts: dict[str, ScriptKeys] = Field(default={}, description="By file name, how a script differs from the case.")


class EnvironmentKeys(Keys):
    python: Annotated[str, StringConstraints(pattern=r"^3\.\d+(\.\d+)?$")]
    conda: list[Requirement] = []
    pypi: list[Requirement] = []
    cutoff: datetime.date | None = None
    variables: dict[Annotated[str, AfterValidator(_variable)], str] = {}
    platforms: list[Platform] = []
    devices: list[Device] = ["cpu"]
    framework: Text | None = None


class EnvironmentsFile(RootModel[dict[str, EnvironmentKeys]]):
    pass


class CondaPinKeys(Keys):
    file: Annotated[str, StringConstraints(pattern=r"^[\w-]+/[\w.+-]+-[\w.+!]+-[\w.+]+\.(conda|tar\.bz2)$")]
    sha256: Sha256
    size: int
    noarch: Literal["python", "generic"] | None = None


class PypiPinKeys(Keys):
    name: Annotated[str, StringConstraints(pattern=r"^\w[\w.-]*$")]
    version: Annotated[str, StringConstraints(pattern=r"^[\w.+!-]+$")]
    sha256: list[Sha256]
    size: int = 0


class LockFile(Keys):
    definition: Text
    conda: list[CondaPinKeys] = []
    pypi: list[PypiPinKeys] = []


class TopicKeys(Keys):
    zh: Text
    en: Text


class TopicsFile(RootModel[dict[str, TopicKeys]]):
    pass


Terms = Annotated[list[Text], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class GlossaryFile(RootModel[dict[Text, Terms]]):
    pass


class AgreedKeys(Keys):
    zh: str = ""
    en: str = ""


class TranslationsFile(RootModel[dict[str, AgreedKeys]]):
    pass


class RecordKeys(Keys, Generic[Outcome]):
    example: Text
    environment: Text
    device: Device
    platform: Text
    own_interpreter: bool = False
    date: datetime.date
    packages: dict[str, str] = {}
    outcome: Outcome
    hash: Text
    tries: Tries = 1
    output: str = ""
    error: str = ""


class RunsFile(Keys):
    runs: list[RecordKeys[Literal["passed", "failed"]]] = []
    matrix: list[RecordKeys[MatrixOutcome]] = []
