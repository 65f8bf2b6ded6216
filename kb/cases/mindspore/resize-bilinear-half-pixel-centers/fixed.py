import numpy as np
from mindspore import Tensor, context, ops

context.set_context(device_target="CPU")

image = Tensor(np.float32([[[[0, 4, 8], [12, 16, 20]]]]))
# The centre of each output pixel, on grid_sample's scale of -1 to 1.
ys, xs = [(2 * np.arange(size) + 1) / size - 1 for size in (4, 6)]
grid = Tensor(np.float32([np.stack(np.meshgrid(xs, ys), axis=-1)] * image.shape[0]))
resized = ops.grid_sample(image, grid, padding_mode="border", align_corners=False).asnumpy()[0, 0]

half_pixel = [[0, 1, 3, 5, 7, 8], [3, 4, 6, 8, 10, 11], [9, 10, 12, 14, 16, 17], [12, 13, 15, 17, 19, 20]]
assert np.allclose(resized, half_pixel, atol=1e-4)
print(resized)
