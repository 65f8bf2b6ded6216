import numpy as np
from mindspore import Tensor, context, ops

context.set_context(device_target="Ascend")

image = Tensor(np.float32([[[[0, 4, 8], [12, 16, 20]]]]))
resized = ops.ResizeBilinear((4, 6), half_pixel_centers=True)(image).asnumpy()[0, 0]

half_pixel = [[0, 1, 3, 5, 7, 8], [3, 4, 6, 8, 10, 11], [9, 10, 12, 14, 16, 17], [12, 13, 15, 17, 19, 20]]
assert np.allclose(resized, half_pixel, atol=1e-4)
print(resized)
