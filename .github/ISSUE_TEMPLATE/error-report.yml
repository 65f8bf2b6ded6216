name: Report an error · 报告一个错误
description: An error that no case answers. 没有案例能解答的报错。
body:
  - type: markdown
    attributes:
      value: |
        Everyone who can see this repository can read your report. Take out user names, hosts and tokens.
        能访问本仓库的人都能看到这份报告，请先删掉用户名、主机名和令牌。
  # The site's search fills this field by its id.
  - type: textarea
    id: log
    attributes:
      label: Log · 日志
      render: text
    validations:
      required: true
  - type: input
    id: version
    attributes:
      label: Framework version · 框架版本
      description: With the Python version and the device. 连同 Python 版本和设备。
  - type: textarea
    id: script
    attributes:
      label: Script to reproduce it · 复现脚本
      render: python
  - type: textarea
    id: fix
    attributes:
      label: Fix · 解决方法
      description: If you have found one. 如果已经找到的话。
