errors:
  - type: RuntimeError
    message: "Given groups=1, weight of size <weight>, expected input<shape> to have 3 channels, but got 32 channels instead"
  - type: RuntimeError
    message: "Given groups=1, weight<weight>, so expected input<shape> to have 3 channels, but got 1 channels instead"
  - type: RuntimeError
    message: "Given transposed=1, weight of size <weight>, expected input<shape> to have 3 channels, but got 1 channels instead"
environment: pytorch-2.13
apis: [torch.nn.Conv2d, torch.nn.Conv1d, torch.Tensor.permute]
topics: [conv-channels]
sources:
  - title: "Pytorch-UNet issue 452: expected input to have 3 channels, but got 4 channels instead"
    url: https://github.com/milesial/Pytorch-UNet/issues/452
