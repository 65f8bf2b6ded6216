errors:
  - type: AttributeError
    message: "'NoneType' object has no attribute 'zero_'"
  - message: "The .grad attribute of a Tensor that is not a leaf Tensor is being accessed."
environment: pytorch-2.13
apis: [torch.Tensor.grad, torch.Tensor.retain_grad]
topics: [no-gradient]
