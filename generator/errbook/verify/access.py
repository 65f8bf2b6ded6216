"""What an example is given: its variables, and the files and devices that it may use."""

import os
import re
from pathlib import Path

from errbook.verify.confinement.launch import existing
from errbook.verify.confinement.policy import Policy
from errbook.verify.interpreter import Interpreter
from errbook.verify.options import Options
from errbook.verify.scratch import Scratch

# Windows cannot start Python without SYSTEMROOT, and old OpenBLAS builds must be told of new processors.
_INHERITED = ("SYSTEMROOT", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
_SETTINGS = {"LANG": "C.UTF-8", "PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1", "PYTHONHASHSEED": "0"}
_PROXY = re.compile(r"(?:https?|ftp|all|no)_proxy|hf_endpoint", re.IGNORECASE)
_CERTIFICATES = (
    "SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "PIP_CERT", "GIT_SSL_CAINFO",
    "AWS_CA_BUNDLE", "GRPC_DEFAULT_SSL_ROOTS_FILE_PATH", "HTTPLIB2_CA_CERTS", "NODE_EXTRA_CA_CERTS",
)  # fmt: skip
_DEVICE_FILES = {
    "gpu": {"/dev": "nvidia* dxg"},
    "ascend": {"/dev": "davinci* devmm_svm hisi_hdc"},
}
_DRIVER_FILES = {
    "gpu": {"/usr/local": "cuda* nvidia", "/opt": "cuda", "/run": "opengl-driver"},
    "ascend": {"/usr/local": "Ascend dcmi", "/etc": "ascend_install.info hccn.conf Ascend"},
}


def inherited_variables() -> dict[str, str]:
    return {name: os.environ[name] for name in _INHERITED if name in os.environ}


def network_variables() -> dict[str, str]:
    """Return the settings without which this machine's programs cannot reach the internet."""
    return {name: value for name, value in os.environ.items() if _PROXY.fullmatch(name) or name in _CERTIFICATES}


def certificate_files() -> list[str]:
    return [os.environ[name] for name in _CERTIFICATES if os.environ.get(name)]


def example_variables(scratch: Scratch, interpreter: Interpreter, device: str, options: Options) -> dict[str, str]:
    return {
        **inherited_variables(),
        **(network_variables() if options.allow_network else {}),
        **scratch.variables,
        **_SETTINGS,
        **interpreter.variables,
        # A framework takes a GPU that it can see, and the record would still say CPU.
        **({"CUDA_VISIBLE_DEVICES": ""} if device == "cpu" else {}),
    }


def example_policy(
    command: list[str],
    variables: dict[str, str],
    scratch: Scratch,
    interpreter: Interpreter,
    device: str,
    options: Options,
) -> Policy:
    python_files = interpreter.files()
    readable: list[Path | str] = [scratch.root, *python_files.readable, *existing(_DRIVER_FILES.get(device, {}))]
    writable: list[Path | str] = [scratch.job, *scratch.own_folders, *existing(_DEVICE_FILES.get(device, {}))]
    return Policy(
        command,
        variables,
        readable=[*map(str, readable), *(certificate_files() if options.allow_network else ())],
        writable=list(map(str, writable)),
        listable=list(map(str, python_files.listable)),
        shared_memory=str(scratch.shared_memory),
        temporary_folder=str(scratch.root),
        network="all" if options.allow_network else "none",
    )
