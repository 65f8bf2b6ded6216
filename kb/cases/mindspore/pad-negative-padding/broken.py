import numpy as np
from mindspore import Tensor, context, nn

context.set_context(device_target="CPU")


class ShiftLeft(nn.Cell):
    """Drop the first time step, and append a zero."""

    def __init__(self):
        super().__init__()
        self.pad = nn.Pad(((0, 0), (-1, 1)))

    def construct(self, x):
        return self.pad(x)


series = Tensor(np.arange(1, 10, dtype=np.float32).reshape(3, 3))
shifted = ShiftLeft()(series).asnumpy()
assert shifted.shape == (3, 3)
assert shifted.tolist() == [[2, 3, 0], [5, 6, 0], [8, 9, 0]]
print(shifted)
