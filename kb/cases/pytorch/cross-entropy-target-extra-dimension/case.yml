errors:
  - type: RuntimeError
    message: "0D or 1D target tensor expected, multi-target not supported"
  - type: RuntimeError
    message: "only batches of spatial targets supported (3D tensors) but got targets of dimension: 4"
  - type: RuntimeError
    message: "only batches of spatial targets supported (3D tensors) but got targets of size"
  - type: RuntimeError
    message: "Expected floating point type for target with class probabilities, got <dtype>"
environment: pytorch-2.13
apis: [torch.nn.CrossEntropyLoss, torch.nn.NLLLoss]
topics: [loss-shapes]
related: [pytorch/cross-entropy-class-dimension]
sources:
  - title: "Fix PyTorch '0D or 1D Target Tensor Expected' CrossEntropyLoss Error"
    url: https://openillumi.com/en/en-pytorch-0d-1d-target-tensor-error-fix
