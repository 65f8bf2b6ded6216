errors:
  - type: RuntimeError
    message: "DataLoader worker (pid(s) <pids>) exited unexpectedly"
  - type: RuntimeError
    message: "An attempt has been made to start a new process before the current process has finished its bootstrapping phase."
  - type: RuntimeError
    message: "DataLoader worker (pid 7883) exited unexpectedly with exit code 1."
environment: pytorch-2.13
fresh: true
timeout: 120
apis: [torch.utils.data.DataLoader]
topics: [data-loading]
sources:
  - title: "PyTorch tutorials issue 1661: a new process is started before bootstrapping has finished, on Windows"
    url: https://github.com/pytorch/tutorials/issues/1661
