errors:
  - type: InvalidArgumentError
    message: "Expected size[1] in [0, 6], but got 7"
environment: tensorflow-2.3
apis: [tf.slice]
topics: [shape-mismatch]
related: [tensorflow/tensorarray-race-in-while-loop]
