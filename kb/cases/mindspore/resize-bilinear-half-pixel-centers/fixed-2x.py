import numpy as np
from mindspore import Tensor, ops, set_device

set_device("CPU")

image = Tensor(np.float32([[[[0, 4, 8], [12, 16, 20]]]]))
resized = ops.interpolate(image, size=(4, 6), mode="bilinear", align_corners=False).asnumpy()[0, 0]

half_pixel = [[0, 1, 3, 5, 7, 8], [3, 4, 6, 8, 10, 11], [9, 10, 12, 14, 16, 17], [12, 13, 15, 17, 19, 20]]
assert np.allclose(resized, half_pixel, atol=1e-4)
print(resized)
