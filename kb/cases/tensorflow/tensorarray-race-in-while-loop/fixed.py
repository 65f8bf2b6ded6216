import numpy as np
import tensorflow.compat.v1 as tf

tf.disable_v2_behavior()
rows = tf.placeholder(tf.float32, [4, 3])


def append(i, values, starts):
    # Pack row i into a flat buffer, and note where it starts.
    start = tf.cond(values.size() > 0, lambda: tf.size(values.concat()), lambda: 0)
    with tf.control_dependencies([start]):
        values = values.write(i, rows[i])
    return i + 1, values, starts.write(i, start)


values = tf.TensorArray(tf.float32, size=0, dynamic_size=True, clear_after_read=False)
starts = tf.TensorArray(tf.int32, size=4)
_, values, starts = tf.while_loop(lambda i, *_: i < 4, append, [0, values, starts])
flat, starts = values.concat(), starts.stack()
unpacked = tf.stack([tf.slice(flat, [starts[i]], [3]) for i in range(4)])

batch = np.arange(12).reshape(4, 3)
with tf.Session() as sess:
    results = [sess.run(unpacked, {rows: batch}) for _ in range(1000)]
assert all(np.array_equal(result, batch) for result in results)
print(len(results), "runs gave the rows back")
