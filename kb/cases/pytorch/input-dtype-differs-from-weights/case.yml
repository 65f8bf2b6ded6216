errors:
  - type: RuntimeError
    message: "mat1 and mat2 must have the same dtype"
  - type: RuntimeError
    message: "expected m1 and m2 to have the same dtype, but got"
  - type: RuntimeError
    message: "Input type (<input>) and bias type (<bias>) should be the same"
  - type: RuntimeError
    message: "Input type (torch.cuda.DoubleTensor) and weight type (torch.cuda.FloatTensor) should be the same"
  - type: RuntimeError
    message: "Input type (torch.DoubleTensor) and weight type (torch.FloatTensor) should be the same"
  - type: RuntimeError
    message: "expected scalar type Double but found Float"
  - type: RuntimeError
    message: "expected scalar type Float but found <dtype>"
  - type: RuntimeError
    message: "expected scalar type Byte but found Float"
  - type: RuntimeError
    message: "expected scalar type Half but found Float"
  - type: RuntimeError
    message: "expected scalar type Long but found Float"
  - type: ValueError
    message: "RNN input dtype (<input>) does not match weight dtype (<weight>)"
  - type: RuntimeError
    message: "mixed dtype (CPU): all inputs must share same datatype."
  - type: RuntimeError
    message: "mixed dtype (CPU): expect input to have scalar type of BFloat16"
  - type: RuntimeError
    message: "addmv input tensors must have the same dtype"
  - type: RuntimeError
    message: "dot : expected both vectors to have same dtype"
environment: pytorch-2.13
apis: [torch.nn.Linear, torch.nn.Conv2d, torch.from_numpy, torch.Tensor.float]
topics: [mixed-dtypes]
related: [pytorch/class-targets-not-long]
sources:
  - title: "RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float"
    url: https://github.com/theislab/scarches/issues/246
