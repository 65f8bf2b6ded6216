# Written by `errbook verify --update`. Do not edit.
runs:
- example: en.md#1
  environment: paddle-2.0
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    paddlepaddle-gpu: 2.0.0rc0
    setuptools: 50.3.2
    python: 3.8.20
  outcome: passed
  hash: 4280017c4d3ccc6c
  output: |-
    [[11 12 13]
     [21 22 23]
     [31 32 33]
     [41 42 43]]
- example: en.md#2
  environment: paddle-2.0
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    paddlepaddle-gpu: 2.0.0rc0
    setuptools: 50.3.2
    python: 3.8.20
  outcome: passed
  hash: 350d979615af55e0
  output: |-
    [4, 3] + [3] -> [4, 3]
    [4, 3] + [4, 1] -> [4, 3]
    [2, 3, 4, 5] + [3, 1, 1] -> [2, 3, 4, 5]
    [2, 1, 4] + [3, 1] -> [2, 3, 4]
- example: en.md#3
  environment: paddle-2.0
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    paddlepaddle-gpu: 2.0.0rc0
    setuptools: 50.3.2
    python: 3.8.20
  outcome: passed
  hash: 182a4b74b1991852
  error: |-
    Traceback (most recent call last):
      File "en.md", line 54, in <module>
        table + per_row
      File "/env/lib/python3.8/site-packages/paddle/fluid/dygraph/math_op_patch.py", line 185, in __impl__
        return math_op(self, other_var, 'axis', axis)
    paddle.fluid.core_avx.EnforceNotMet:

    --------------------------------------
    C++ Traceback (most recent call last):
    --------------------------------------
    0   paddle::imperative::Tracer::TraceOp(std::string const&, paddle::imperative::NameVarBaseMap const&, paddle::imperative::NameVarBaseMap const&, paddle::framework::AttributeMap)
    1   paddle::imperative::Tracer::TraceOp(std::string const&, paddle::imperative::NameVarBaseMap const&, paddle::imperative::NameVarBaseMap const&, paddle::framework::AttributeMap, paddle::platform::Place const&, bool)
    2   paddle::imperative::PreparedOp::Run(paddle::imperative::NameVarBaseMap const&, paddle::imperative::NameVarBaseMap const&, paddle::framework::AttributeMap const&)
    3   paddle::operators::ElementwiseOp::InferShape(paddle::framework::InferShapeContext*) const
    4   paddle::operators::GetBroadcastDimsArrays(paddle::framework::DDim const&, paddle::framework::DDim const&, int*, int*, int*, int, int)
    5   paddle::platform::EnforceNotMet::EnforceNotMet(std::string const&, char const*, int)
    6   paddle::platform::GetCurrentTraceBackString[abi:cxx11]()

    ----------------------
    Error Message Summary:
    ----------------------
    InvalidArgumentError: Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [4, 3] and the shape of Y = [4]. Received [3] in X is not equal to [4] in Y at i:1.
      [Hint: Expected x_dims_array[i] == y_dims_array[i] || x_dims_array[i] <= 1 || y_dims_array[i] <= 1 == true, but received x_dims_array[i] == y_dims_array[i] || x_dims_array[i] <= 1 || y_dims_array[i] <= 1:0 != true:1.] (at /paddle/paddle/fluid/operators/elementwise/elementwise_op_function.h:160)
      [operator < elementwise_add > error]
- example: en.md#4
  environment: paddle-2.0
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    paddlepaddle-gpu: 2.0.0rc0
    setuptools: 50.3.2
    python: 3.8.20
  outcome: passed
  hash: c085229bacf08268
  output: |-
    [[111 112 113]
     [221 222 223]
     [331 332 333]
     [441 442 443]]
- example: en.md#5
  environment: paddle-2.0
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    paddlepaddle-gpu: 2.0.0rc0
    setuptools: 50.3.2
    python: 3.8.20
  outcome: passed
  hash: d8fdeaf44c726ae6
  output: |-
    [4, 4] [2.5]
    [4, 1] [0.]
- example: en.md#6
  environment: paddle-2.0
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    paddlepaddle-gpu: 2.0.0rc0
    setuptools: 50.3.2
    python: 3.8.20
  outcome: passed
  hash: 7371b0866b60dfb5
  output: '[2, 3, 4, 5] [1. 2. 3.]'
- example: en.md#7
  environment: paddle-2.0
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    paddlepaddle-gpu: 2.0.0rc0
    setuptools: 50.3.2
    python: 3.8.20
  outcome: passed
  hash: 0d5dab31b9a23886
  error: |-
    Traceback (most recent call last):
      File "en.md", line 118, in <module>
        elementwise_add(images, paddle.ones([4, 5]), axis=1)
      File "/env/lib/python3.8/site-packages/paddle/fluid/layers/nn.py", line 11558, in elementwise_add
        return _elementwise_op_in_dygraph(
      File "<decorator-gen-28>", line 2, in _elementwise_op_in_dygraph
      File "/env/lib/python3.8/site-packages/paddle/fluid/wrapped_decorator.py", line 25, in __impl__
        return wrapped_func(*args, **kwargs)
      File "/env/lib/python3.8/site-packages/paddle/fluid/framework.py", line 224, in __impl__
        return func(*args, **kwargs)
      File "/env/lib/python3.8/site-packages/paddle/fluid/layers/nn.py", line 205, in _elementwise_op_in_dygraph
        out = op(x, y, 'axis', axis, 'use_mkldnn', use_mkldnn)
    paddle.fluid.core_avx.EnforceNotMet:

    --------------------------------------
    C++ Traceback (most recent call last):
    --------------------------------------
    0   paddle::imperative::Tracer::TraceOp(std::string const&, paddle::imperative::NameVarBaseMap const&, paddle::imperative::NameVarBaseMap const&, paddle::framework::AttributeMap)
    1   paddle::imperative::Tracer::TraceOp(std::string const&, paddle::imperative::NameVarBaseMap const&, paddle::imperative::NameVarBaseMap const&, paddle::framework::AttributeMap, paddle::platform::Place const&, bool)
    2   paddle::imperative::PreparedOp::Run(paddle::imperative::NameVarBaseMap const&, paddle::imperative::NameVarBaseMap const&, paddle::framework::AttributeMap const&)
    3   paddle::operators::ElementwiseOp::InferShape(paddle::framework::InferShapeContext*) const
    4   paddle::operators::GetBroadcastDimsArrays(paddle::framework::DDim const&, paddle::framework::DDim const&, int*, int*, int*, int, int)
    5   paddle::platform::EnforceNotMet::EnforceNotMet(std::string const&, char const*, int)
    6   paddle::platform::GetCurrentTraceBackString[abi:cxx11]()

    ----------------------
    Error Message Summary:
    ----------------------
    InvalidArgumentError: Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [2, 3, 4, 5] and the shape of Y = [4, 5]. Received [3] in X is not equal to [4] in Y at i:1.
      [Hint: Expected x_dims_array[i] == y_dims_array[i] || x_dims_array[i] <= 1 || y_dims_array[i] <= 1 == true, but received x_dims_array[i] == y_dims_array[i] || x_dims_array[i] <= 1 || y_dims_array[i] <= 1:0 != true:1.] (at /paddle/paddle/fluid/operators/elementwise/elementwise_op_function.h:160)
      [operator < elementwise_add > error]
- example: en.md#8
  environment: paddle-2.0
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    paddlepaddle-gpu: 2.0.0rc0
    setuptools: 50.3.2
    python: 3.8.20
  outcome: passed
  hash: 1272ddccf7025f73
  output: 'True'
- example: en.md#12
  environment: paddle-2.0
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    paddlepaddle-gpu: 2.0.0rc0
    setuptools: 50.3.2
    python: 3.8.20
  outcome: passed
  hash: f45b0e452a4b9467
  output: '[1 2]'
- example: en.md#15
  environment: paddle-2.0
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    paddlepaddle-gpu: 2.0.0rc0
    setuptools: 50.3.2
    python: 3.8.20
  outcome: passed
  hash: abe262bfe76c1c9e
  output: |-
    [512, 64] 128 KiB
    [512, 512, 64] 65536 KiB
    [512, 512] 1024 KiB
- example: en.md#16
  environment: paddle-2.0
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    paddlepaddle-gpu: 2.0.0rc0
    setuptools: 50.3.2
    python: 3.8.20
  outcome: passed
  hash: a294d31c546b68f6
  output: '[512, 512] True'
- example: en.md#9
  environment: numpy-2.4
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    numpy: 2.4.6
    python: 3.11.17
  outcome: passed
  hash: 2c888ee321afe899
  output: '[441 442 443]'
- example: en.md#10
  environment: numpy-2.4
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    numpy: 2.4.6
    python: 3.11.17
  outcome: passed
  hash: 4d927deff5e5381c
  error: |-
    Traceback (most recent call last):
      File "en.md", line 153, in <module>
        table + per_row
        ~~~~~~^~~~~~~~~
    ValueError: operands could not be broadcast together with shapes (4,3) (4,)
- example: en.md#11
  environment: numpy-2.4
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    numpy: 2.4.6
    python: 3.11.17
  outcome: passed
  hash: bbc2115e71e0dd73
  output: '[1.5 2.5]'
- example: en.md#14
  environment: numpy-2.4
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    numpy: 2.4.6
    python: 3.11.17
  outcome: passed
  hash: 2aa420bd7b6ba1dc
  output: (1000000, 3) (0, 4)
- example: en.md#13
  environment: paddle-3.3
  device: cpu
  platform: linux-64
  date: '2026-12-25'
  packages:
    paddlepaddle: 3.3.1
    setuptools: 84.2.1
    python: 3.11.17
  outcome: passed
  hash: 553293fd745a9b37
  error: |-
    Traceback (most recent call last):
      File "en.md", line 185, in <module>
        paddle.to_tensor([1, 2]) + paddle.to_tensor([0.5, 0.5])
        ~~~~~~~~~~~~~~~~~~~~~~~~~^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between complex and real numbers. But got different data type x: int64, y: float32. (at /paddle/paddle/phi/common/type_promotion.h:220)
