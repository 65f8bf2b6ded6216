broadcasting: {zh: 广播, en: Broadcasting}
control-flow: {zh: 图内控制流, en: Control flow in graphs}
device-support: {zh: 硬件支持差异, en: Device support}
interpolation: {zh: 插值与缩放, en: Interpolation and resizing}
padding: {zh: 填充, en: Padding}
porting: {zh: 跨框架迁移, en: Porting between frameworks}
race-condition: {zh: 竞态与偶发故障, en: Races and intermittent faults}
shape-mismatch: {zh: 形状不匹配, en: Shape mismatch}
