# Chinese: English, or a list of English terms. Model-written. A base's own glossary.yml adds to it.

# Tensors and shapes
张量: tensor
形状: shape
维度: [dimension, dim]
维数: rank
轴: axis
大小: size
尺寸: size
长度: length
广播: broadcast
填充: pad
补零: zero padding
裁剪: [crop, clip]
切片: slice
索引: index
下标: index
越界: [out of bounds, out of range]
拼接: [concatenate, concat]
堆叠: stack
拆分: split
切分: [split, shard]
转置: transpose
变形: reshape
展平: flatten
扩展: expand
拓展: expand
压缩: [squeeze, compress]
连续: contiguous
标量: scalar
向量: vector
矩阵: matrix
矩阵乘法: matmul
数组: array
元素: element
逐元素: elementwise
通道: channel
布局: layout
稀疏: sparse
掩码: mask
元组: tuple
列表: list
字典: dict
字符串: string
常量: constant
变量: variable
数据类型: dtype
类型: type
类型转换: cast
类型提升: type promotion
浮点: float
整数: integer
整型: int
布尔: bool
复数: complex
半精度: float16
精度: [precision, accuracy]
负数: negative
为空: empty
对齐: align
原地: inplace
视图: view
拷贝: copy
复制: copy
赋值: assign
相加: add
加法: add
乘法: multiply
除法: divide
求和: sum
均值: mean
排序: sort
随机: random
种子: seed

# Models and training
模型: model
网络: network
算子: [operator, op]
权重: weight
偏置: bias
参数: [parameter, argument]
超参: hyperparameter
卷积: [convolution, conv]
卷积核: kernel
步长: stride
池化: pooling
全连接: [dense, linear]
嵌入: embedding
注意力: attention
激活: activation
归一化: normalization
正则: regularization
插值: interpolate
双线性: bilinear
缩放: [resize, scale]
上采样: upsample
损失: loss
交叉熵: cross entropy
梯度: [gradient, grad]
求导: [gradient, derivative]
反向: backward
前向: forward
自动微分: autograd
优化器: optimizer
学习率: learning rate
衰减: decay
训练: train
推理: inference
预测: predict
评估: [evaluate, eval]
验证: validation
测试: test
微调: finetune
预训练: pretrained
冻结: freeze
初始化: [initialize, init]
收敛: converge
过拟合: overfit
溢出: overflow
爆炸: explode
混合精度: [mixed precision, amp]
量化: quantization
剪枝: prune
准确率: accuracy
指标: metric
回调: callback
迭代: iteration
轮次: epoch
批次: batch
检查点: checkpoint
保存: save
加载: load
恢复: [restore, resume]
导出: export
转换: convert
序列化: [serialize, pickle]
部署: deploy
迁移: [migrate, port]
检测: detection
分割: segmentation
分类: classification
识别: recognition
类别: [class, category]
输入: input
输出: output
结果: result

# Graphs and Python
计算图: graph
图模式: graph mode
静态图: [static graph, graph mode]
动态图: [dynamic graph, eager, pynative, dygraph]
动转静: to_static
编译: [compile, build]
追踪: trace
控制流: control flow
控制依赖: control dependency
循环: loop
条件: condition
分支: branch
会话: session
占位符: placeholder
节点: node
函数: function
方法: method
属性: attribute
对象: object
模块: module
接口: [api, interface]
语法: syntax
递归: recursion
调用: call
返回: return
定义: define
自定义: custom
继承: inherit
装饰器: decorator
生成器: generator
迭代器: iterator
打印: print
日志: log
调试: debug
可视化: visualize
注册: register
执行: execute
运行: run
顺序: order

# Data
数据: data
数据集: dataset
样本: sample
采样: sampler
标签: label
标注: annotation
图像: image
图片: image
文本: text
音频: audio
视频: video
像素: pixel
预处理: preprocess
增强: augmentation
打乱: shuffle
解码: decode
编码: encode
缓存: cache
下沉: sink
队列: queue
读取: read
写入: write
文件: file
路径: path
目录: directory
格式: format
分词: tokenize
序列: sequence

# Machines
设备: device
显卡: gpu
昇腾: ascend
飞桨: paddle
昇思: mindspore
显存: gpu memory
内存: memory
显存不足: [out of memory, oom]
内存不足: [out of memory, oom]
共享内存: shared memory
泄漏: leak
分配: allocate
释放: release
占用: usage
驱动: driver
硬件: hardware
分布式: distributed
并行: parallel
多卡: multi gpu
单卡: single gpu
集群: cluster
通信: communication
同步: synchronize
异步: asynchronous
进程: process
多进程: multiprocessing
线程: thread
端口: port
连接: connection
服务器: server
容器: container
磁盘: disk
权限: permission
安装: install
卸载: uninstall
导入: import
升级: upgrade
版本: version
兼容: compatible
依赖: dependency
环境: environment
环境变量: environment variable
配置: [config, configuration]
设置: set
下载: download
源码: source
动态库: shared library
符号: symbol
证书: certificate
代理: proxy
性能: performance
速度: speed

# Faults
错误: error
报错: error
异常: exception
警告: warning
告警: warning
失败: fail
崩溃: crash
段错误: [segmentation fault, segfault]
卡住: [hang, stuck]
卡死: hang
死锁: deadlock
超时: timeout
变慢: slow
很慢: slow
中断: interrupt
退出: exit
取消: cancel
杀死: kill
偶发: intermittent
偶现: intermittent
竞争: race
竞态: race condition
复现: reproduce
不匹配: mismatch
不一致: [inconsistent, mismatch]
不同: different
差异: difference
不支持: [unsupported, not supported]
支持: support
找不到: not found
不存在: not exist
缺少: missing
缺失: missing
未定义: undefined
无效: invalid
非法: [illegal, invalid]
重复: duplicate
冲突: conflict
损坏: corrupt
弃用: deprecated
移除: remove
删除: delete
修改: [modify, change]
更新: update
增加: [add, increase]
减少: reduce
超过: exceed
限制: limit
断言: assert
