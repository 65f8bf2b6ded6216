import mindspore as ms
import numpy as np

ms.set_device("CPU")

# Drop the first time step, and append a zero.
series = ms.Tensor(np.arange(1, 10, dtype=np.float32).reshape(3, 3))
shifted = ms.ops.pad(series, (-1, 1)).asnumpy()
assert shifted.shape == (3, 3)
assert shifted.tolist() == [[2, 3, 0], [5, 6, 0], [8, 9, 0]]
print(shifted)
