import time

import tensorflow.compat.v1 as tf

tf.disable_v2_behavior()

values = tf.TensorArray(tf.float32, size=0, dynamic_size=True, clear_after_read=False)
values = values.write(0, [0.0, 1.0, 2.0])
written = values.write(1, [3.0, 4.0, 5.0])
with tf.control_dependencies([written.flow]):  # Force the unlucky order: start is 6, not 3.
    start = tf.size(values.concat())


@tf.function
def unpack(flat, start):
    tf.numpy_function(time.sleep, [2], [])  # Slow work holds back the error of the next line.
    return tf.slice(flat, [start], [3])


flat = written.concat()
rows = tf.map_fn(lambda start: unpack(flat, start), tf.stack([start]), tf.float32)
bystander = tf.while_loop(lambda i: i < 10**8, lambda i: i + 1, [0])

with tf.Session(config=tf.ConfigProto(inter_op_parallelism_threads=4)) as sess:
    sess.run([rows, bystander])
