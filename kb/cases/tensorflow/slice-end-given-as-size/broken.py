import tensorflow as tf

image = tf.reshape(tf.range(8 * 10), [8, 10])
top, left, bottom, right = 1, 4, 3, 7

patch = tf.slice(image, [top, left], [bottom, right])
assert patch.numpy().tolist() == [[14, 15, 16], [24, 25, 26]]
print(patch.numpy())
