### Machine-translated from English, and not yet checked by a native speaker.

size-out-of-range = 大小是 { $size }；它必须在 { $least } 至 { $most } 之间
wrong-cell-count = 盘面有 { $count } 格；{ $size }x{ $size } 的盘面应有 { $cells } 格
wrong-candidate-count = 列出了 { $count } 格的候选数；盘面却有 { $cells } 格
digit-too-high = { $cell } 是 { $found }；{ $size }x{ $size } 的盘面只用数字 1 至 { $highest }
box-does-not-fit = { $rows } 行 { $columns } 列的宫不适合 { $size }x{ $size } 的盘面，它的宫应有 { $size } 格
wrong-region-cover = 各区域共有 { $count } 格；{ $size }x{ $size } 的盘面应有 { $cells } 格
wrong-region-size = { $cell } 所在的区域有 { $count } 格；每个区域必须有 { $size } 格
not-a-cell = “{ $name }”不是格的名称；请写成 r5c3 或 E3
not-a-house = “{ $name }”不是单元的名称；请写成 r5、c3、b4、d1 或 x1
not-a-mark = “{ $name }”不是 difference:1、ratio:2 或 sum:10 这样的标记
not-a-digit-to-ask = “{ $name }”不是数字；请像 r5c3=4 或 r1c2=green 这样提问
cell-outside-grid = { $cell } 在 { $size }x{ $size } 的盘面之外
digit-outside-grid = { $digit } 不是 { $size }x{ $size } 盘面的数字
unknown-technique = “{ $name }”不是技巧或技巧族的名称
too-many-constraints = { $count } 条约束超过了上限 { $limit }
too-many-houses = { $count } 个额外单元超过了上限 { $limit }
in-constraint = constraints[{ $index }]：{ $cause }
cell-named-twice = 它两次提到 { $cell }
thermometer-too-short = 温度计至少要有两格
wrong-house-size = { $size }x{ $size } 盘面的单元应有 { $size } 格，这个却有 { $count } 格
constraint-without-type = 它没有 "type"
unknown-constraint = 未知的约束类型“{ $name }”；已知的有 { $known }
constraint-needs-two-cells = “{ $name }”约束需要 2 格，这个却有 { $count } 格
puzzle-not-an-object = JSON 形式的题目应是带 "size" 或 "givens" 的对象
puzzle-without-size = 题目需要 "size" 或 "givens"
bad-puzzle-field = “{ $name }”：{ $cause }
bad-digit-in-field = “{ $name }”：第 { $place } 个字符是“{ $character }”，不是数字或“.”
givens-not-square = "givens" 有 { $count } 格；{ $size }x{ $size } 的盘面应有 { $cells } 格
line-too-short = 一条线至少要有两格
sum-without-cells = 它没有可求和的格
too-many-to-differ = 它的 { $count } 格必须各不相同，而 { $size }x{ $size } 的盘面只有 { $size } 个数字
too-many-cells = 它有 { $count } 格，上限是 { $most } 格
wrong-circle-size = 箭头的圆圈应有 1 至 { $most } 格，不能是 { $count } 格
sandwich-not-a-line = 三明治只能在行或列上，不能在 { $house } 上
too-many-wide = 这道题有 { $count } 个笼、线等涉及三格以上的约束，上限是 { $limit } 个
