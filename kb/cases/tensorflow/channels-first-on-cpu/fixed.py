import os

# Use the default CPU kernels, as a processor without oneDNN support does.
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"

import tensorflow as tf

images = tf.ones([4, 3, 8, 8])
with tf.device("CPU"):
    pooled = tf.nn.max_pool2d(tf.transpose(images, [0, 2, 3, 1]), 2, 2, "VALID")
    pooled = tf.transpose(pooled, [0, 3, 1, 2])
assert pooled.shape == (4, 3, 4, 4)
