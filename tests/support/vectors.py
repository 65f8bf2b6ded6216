"""Inputs written for the tests, with the right reading. Python is held to them, and the browser to Python."""

FRAMES = 'Traceback (most recent call last):\n  File "fit.py", line 4, in <module>\n    step(x)\n'
TORCH = '  File "/v/site-packages/torch/nn/functional.py", line 90, in linear\n    return op(x)\n'
PLAIN = FRAMES + TORCH + "RuntimeError: sizes differ at dim 1\n"
SIZES = ("RuntimeError", "sizes differ at dim 1", "pytorch")
CHATTER = "\nstep 1 loss 0.5" * 25_000 + "\n"
HANDLING = "\nDuring handling of the above exception, another exception occurred:\n\n"
CAUSING = "\nThe above exception was the direct cause of the following exception:\n\n"


def prefixed(prefix):
    return "".join(prefix + line for line in PLAIN.splitlines(True))


# name: (log, (type, message, framework) or None)
LOGS = {
    "plain": (PLAIN, SIZES),
    "crlf": (PLAIN.replace("\n", "\r\n"), SIZES),
    "colours": (PLAIN.replace("RuntimeError", "\x1b[0;31mRuntimeError\x1b[0m"), SIZES),
    "rank": (prefixed("[rank3]: "), SIZES),
    "quoted": (prefixed("> "), SIZES),
    "container": (prefixed("2025-01-02T03:04:05.678Z web-1 | "), SIZES),
    "prompt after": (PLAIN + "me@box:~/p$ ls\n", SIZES),
    "no line breaks": (PLAIN.replace("\n", " "), SIZES),
    "handled first": (FRAMES + "KeyError: 'a'\n" + HANDLING + PLAIN, SIZES),
    "wrapped by its cause": (PLAIN + CAUSING + FRAMES + "JobFailed: job 3\n", SIZES),
    "launcher after": (PLAIN + FRAMES + "torch.distributed.errors.ChildFailedError: \n", SIZES),
    "noise at exit": (PLAIN + "Exception ignored in: <function f>\n" + FRAMES + "TypeError: gone\n", SIZES),
    "far apart": (PLAIN + CHATTER + "MemoryError: full\n" + CHATTER, ("MemoryError", "full", "pytorch")),
    "noise far after": (PLAIN + CHATTER + "Exception ignored in: f\n" + FRAMES + "TypeError: gone\n", SIZES),
    "worker": (FRAMES + "RuntimeError: Caught RuntimeError in DataLoader worker process 0.\nOriginal " + PLAIN, (
        "RuntimeError", "sizes differ at dim 1", "pytorch")),
    "own class": (FRAMES + "shop.OutOfStock: no rows left\n", ("OutOfStock", "no rows left", None)),
    "in a sentence": ("运行后报ValueError：For &apos；Crop&apos；，size must be &gt；= 1", (
        "ValueError", "For 'Crop',size must be >= 1", "mindspore")),
    "paddle summary": (
        "EnforceNotMet: \n\n------\nError Message Summary:\n------\nNotFoundError: No input X.\n  [Hint: give it.]\n",
        ("NotFoundError", "No input X.\n[Hint: give it.]", "paddle"),
    ),
    "notebook on one line": (
        "-" * 40 + "CancelledError Traceback (most recent call last)D:\\e\\tensorflow\\client.py in go(self) "
        "12 try:-> 13 return fn() 14 CancelledError: it was stopped [[{{node a/b}}]]",
        ("CancelledError", "it was stopped [[{{node a/b}}]]", "tensorflow"),
    ),
    "fatal": ("2024-01-02 03:04:05.6: F tensorflow/core/x.cc:9] Check failed: n > 0\nAborted (core dumped)\n", (
        None, "Check failed: n > 0", "tensorflow")),
    "killed": ("epoch 1\nepoch 2\nKilled\n", (None, "Killed", None)),
    "healthy": ("a.py:3: UserWarning: slow\nEpoch 1\nMeanSquaredError: 0.25\ndone\n", None),
    "words": ("pad 算子 报错", None),
}  # fmt: skip

LONG = "Expected all tensors to be on the same device, but found at least two devices"

# (signature, message, the values if it fits, or None)
SIGNATURES = [
    ("For '<op>', paddings must be >= 0.", "For 'Pad', paddings must be >= 0.", {"op": "Pad"}),
    ("shape of X = <X> and of Y = <Y>.", "shape of X = [4, 3] and of Y = [4]. Got [3].", {"X": "[4, 3]", "Y": "[4]"}),
    ("shapes cannot be multiplied (3x4 and 3x4)", "shapes cannot be multiplied (64x9x2 and 1x5)", {}),
    ("expected shape (2, 3) for the input", "expected shape (None, 28, 1) for the input", {}),
    ("cannot open /a/b/c.ckpt for reading", "cannot open C:\\Users\\me\\x.ckpt for reading", {}),
    ("object at 0x7f00aa is closed", "object at 0x55d1 is closed", {}),
    ("tried to allocate 2.5GB on the device", "tried to allocate 11.75GB on the device", {}),
    ("operator <<add> rejects <type> inputs", "operator <add> rejects int8 inputs", {"type": "int8"}),
    ("页面文件太小，无法完成操作", "[WinError 1455] 页面文件太小,无法完成操作.", {}),
    (LONG, LONG.replace("Expected all", "Expected all the"), {}),
    (LONG, LONG.replace("at least ", "at "), {}),
    (LONG, LONG[:58], {}),
    (LONG, LONG[:30], None),
    (LONG, LONG.replace("two", "not two"), None),
    (LONG, LONG.replace("to be", "not to be"), None),
    ("all elements of the paddings must be >= 0", "all elements of the paddings must be <= 0", None),
    ("No module named 'paddle'", "No module named 'torch'", None),
    ("External object has no attribute", "'Tokenizer' object has no attribute 'bpe'", None),
    (
        "the value of half_pixel_centers is only allowed on a CPU",
        "the value of align_corners is only allowed on a CPU",
        None,
    ),
    ("No module named 'paddle'", "No module named 'paddle.fluid'", None),
    ("'labels'", "'train labels'", None),
    ("'labels'", "'labels'", {}),
    ("the size must be > 0", "the size must be < 0", None),
    (LONG, LONG.replace("device", "dtype"), None),
    ("<anything>", "any message at all", None),
]
