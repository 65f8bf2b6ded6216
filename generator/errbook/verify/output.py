"""Whether two outputs say the same."""

import math
import re

_CHATTER = re.compile(
    r"""\d{4}-\d\d-\d\d\ \d\d:\d\d:\d\d\.\d+:\ [IWE]\x20                # TensorFlow
    | [IW]\d{4}\ \d\d:\d\d:(?:\d\d|\d{10})\.\d+\x20                     # glog and absl
    | (?:INFO|WARNING):(?:tensorflow|absl): | WARNING:\ All\ log\ messages\ before\ absl
    | \[(?:DEBUG|INFO|WARNING)\]\ \w+\(\d+                              # MindSpore
    | \[W\d*\ (?:[\d:.]+\ )?\w+\.(?:cpp|cc|h):\d+\]                     # PyTorch
    """,
    re.VERBOSE,
)
_NOISE = {
    # A shorter number in hexadecimal may be a checksum or a mask.
    "0x": re.compile(r"(?<=\bat )0x[0-9a-fA-F]+\b|\b0x(?:0000)?[0-9a-fA-F]{12}\b"),
    "device": re.compile(
        r"""(?:/job:\w+/replica:\d+/task:\d+)?/(?:device|physical_device):(?:XLA_)?[CGT]PU:\d+
        | \b(?:CPU|CUDA|CUDAPinned|NPU|XPU)Place(?:\(\d*\))?
        | \bPlace\((?:cpu|gpu|gpu_pinned|npu|xpu)(?::\d+)?\)
        | (?<![\w.])(?:cpu|cuda|gpu|npu|xpu|mps|CPU|GPU|Ascend)(?::\d+)?(?!\w|\.\w)""",
        re.VERBOSE,
    ),
    # PyTorch names a tensor's device only if it is not the CPU.
    "": re.compile(r",\s*device='device'"),
    "time/step": re.compile(r"\b\d+s (?:- )?\d+[mu]?s/(?:epoch - \d+[mu]?s/)?step\b"),
}
_FLOAT = re.compile(r"(?<![\w.])(-?(?:\d+\.\d*(?:e[-+]?\d+)?|\.\d+|\d+e[-+]?\d+))(?![\d.])")
_PIECE = re.compile(r"\w+|\S|\n")
# Up to here float32 holds every whole number, so two different ones are not noise.
_EXACT_FLOATS = 2**24


def without_chatter(output: str) -> str:
    return "\n".join(line for line in output.split("\n") if not _CHATTER.match(line))


def same_output(expected: str, actual: str) -> bool:
    """Forgives float noise and the spacing that it moves, addresses, device names and log lines."""
    left, right = _pieces(expected), _pieces(actual)
    return len(left) == len(right) and all(map(_same_piece, left, right))


def _same_piece(a: str | float, b: str | float) -> bool:
    if isinstance(a, str) or isinstance(b, str) or (a.is_integer() and b.is_integer() and abs(a) < _EXACT_FLOATS):
        return a == b
    return math.isclose(a, b, rel_tol=1e-5, abs_tol=1e-7)


def _pieces(output: str) -> list[str | float]:
    text = re.sub(r"\n\s*", "\n", without_chatter(output).strip())
    for replacement, pattern in _NOISE.items():
        text = pattern.sub(replacement, text)
    pieces: list[str | float] = []
    depth = 0
    for index, part in enumerate(_FLOAT.split(text)):
        for piece in [float(part)] if index % 2 else _PIECE.findall(part):
            depth = max(0, depth + (piece in ("[", "(")) - (piece in ("]", ")")))
            # Within brackets, the width of the numbers decides where a line breaks.
            if piece != "\n" or not depth:
                pieces.append(piece)
    return pieces
