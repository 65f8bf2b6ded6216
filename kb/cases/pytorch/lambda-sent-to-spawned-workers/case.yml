errors:
  - type: AttributeError
    message: "Can't pickle local object <name>"
  - type: PicklingError
    message: "Can't pickle <<function <<lambda> at <address>"
environment: pytorch-2.13
fresh: true
timeout: 120
apis: [torch.utils.data.DataLoader]
topics: [data-loading]
related: [pytorch/spawned-workers-without-main-guard]
sources:
  - title: "EOFError: Ran out of input"
    url: https://github.com/liznerski/fcdd/issues/2
