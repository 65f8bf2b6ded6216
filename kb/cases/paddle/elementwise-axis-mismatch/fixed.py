import numpy as np
import paddle
from paddle.fluid.layers import elementwise_add

paddle.set_device("cpu")

features = paddle.zeros([2, 3, 4, 5])  # batch, channel, height, width
channel_bias = paddle.to_tensor([100.0, 200.0, 300.0])
position_bias = paddle.to_tensor(np.arange(20, dtype="float32").reshape(4, 5))

features = elementwise_add(features, channel_bias, axis=1)
features = elementwise_add(features, position_bias, axis=2)

result = features.numpy()
assert result.shape == (2, 3, 4, 5)
assert np.array_equal(result[0, 1], 200 + position_bias.numpy())
print(result[0, 1])
