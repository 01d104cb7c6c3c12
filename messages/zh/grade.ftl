### Machine-translated from English, and not yet checked by a native speaker.

level-name = { $level ->
        [starter] 入门
        [easy] 简单
        [mild] 中等
        [difficult] 困难
        [fiendish] 极难
        [extreme] 骨灰级
        [none] 无
       *[other] { $level }
    }

grade-column = { $column ->
        [id] 编号
        [stars] 星级
        [minutes] 分钟
        [rating] 难度分
        [pearl] 珍珠分
        [diamond] 钻石分
        [effort] 费力度
        [level] 等级
       *[hardest] 最难技巧
    }
grade-trouble = { $has_bound ->
        [1] 下限：
       *[0] {""}
    }{ $status ->
        [no-solution] 题目无解
        [multiple-solutions] 题目不止一个解
        [timed-out] 时间先用完了
       *[stuck] 允许的技巧解不出它
    }
row-duplicate = 与 { $value } 相同
row-same-solution = 解是 { $value } 的解的变形
row-better-label = 标签应为 { $value }

report-heading = 题目 { $id }：{ $level }
report-starred = 题目 { $id }：{ $stars }，{ $headline }
report-no-grade = 题目 { $id }：无法评级，因为 { $trouble }{ $is_faulty ->
        [1] ；`whydoku explain` 会说明原因。
       *[0] 。
    }
report-no-level = 不属于其中任何等级
report-bound = 这只是 { $trouble }。
report-figure = { $is_bound ->
        [1] 至少 { $value }
       *[0] { $value }
    }
report-level = 等级     { $level }
report-rating = 难度分   { $rating }（珍珠分 { $pearl }，钻石分 { $diamond }）
report-effort = 费力度   { $effort }
report-hardest = 最难步   { $step }，在填第 { $digit } 个数字之前（共 { $blanks } 个）
report-at-cell = { $cell } 处的 { $name }
report-uncharted = 从第 { $digit } 个数字起，步骤太难，无法绘图 { $is_bound ->
        [1] 。
       *[0] ；可用 `whydoku explain --pipeline se` 查看。
    }
report-out-of-time = 还没画到第 { $digit } 个数字，时间就用完了。
report-no-bottleneck = 没有瓶颈：随时都有好几条路可走。
report-bottlenecks = 瓶颈
report-bottleneck = 第 { $digit } 个数字：{ $is_dry ->
        [1] 不能直接出数，
       *[0] {""}
    } 有 { $open } 条路可走：{ $cell } 处的 { $name }（{ $rating }）
report-techniques = 各技巧，及其填出的数字个数或必须使用的次数
report-unavoidable = 不用更难的步骤就绕不开
report-rating-needed = 按难度分所计的技巧，需要一步 { $rating } 分的推理。
report-all-avoidable = 其中没有哪一种是必需的：其他技巧或讲解中的走法都能绕开它。

chart-title = 填每个数字前可走的步数
chart-of-puzzle = 题目 { $id }：{ chart-title }
chart-key = （! 不能直接出数）
chart-axis = 已填数字
chart-no-single = 不能直接出数
chart-cut-short = 从第 { $digit } 个数字起未绘出

collection-counts = 题目：{ $puzzles }。已评级：{ $graded }。有误或无法读取：{ $faulty }。{ $lower_bounds ->
        [0] {""}
       *[other] 只得出下限：{ $lower_bounds }。
    }
heading-stars = 星级
heading-level = 等级
heading-label = 标签
heading-technique-used = 所用技巧
heading-solved-by = 可解出的技巧
heading-puzzles = 题数
heading-share = 占比
heading-rating = 难度分
heading-mean-effort = 平均费力度
rating-range = { $low } 至 { $high }
collection-duplicates = 变形后的重复题：{ $count }
collection-same-solutions = 解互为变形的其他题目：{ $count }
collection-mislabelled = 与评级不符的标签：{ $count }
is-same-as = { $id } 与 { $first } 相同
has-solution-of = { $id } 的解与 { $first } 相同
is-mislabelled = { $id } 标为 { $label }，评级却是 { $better }
set-missing-candidates = 只用唯一空格
set-naked-singles = 只用唯余法
set-hidden-singles = 只用排除法
set-singles = 排除法与唯余法
set-marks = + 不等号与标记
set-locked-candidates = + 区块
set-pairs = + 数对
set-subsets = + 三数组与四数组
set-fish = + X-Wing、剑鱼与水母
set-wings = + XY-Wing 与 XYZ-Wing

levels-none = 其中没有 [[level]]，也没有用时表
levels-bad-time = 用时表中，费力度和秒数必须大于 0，low-seconds 不能大于 high-seconds，幂必须在 0 到 10 之间
levels-same-name = 有两个等级都叫“{ $name }”
levels-in-level = 等级“{ $name }”：{ $cause }

fit-too-few = 拟合需要 { $least } 道无误且 { $column } 一列有用时的题；现在只有 { $found } 道
fit-found = 拟合值：{ $habits }，秒数 { $prices }，范围 { $spread }
fit-built-in = 内置值：{ $habits }，秒数 { $prices }，范围 { $spread }
fit-correlation = 与 { $column } 的秩相关（共 { $count } 道题）及其 95% 区间
fit-inside = 落在分钟范围内的用时
fit-minutes-cross-validated = 分钟（交叉验证）
fit-minutes-as-built-in = 分钟（内置）
fit-stars-cross-validated = 星级（交叉验证）
fit-stars-as-built-in = 星级（内置）
fit-cross-validated = 费力度（交叉验证）
fit-as-built-in = 费力度（内置）
fit-level = 等级
fit-rating = 难度分
fit-fewer-clues = 提示数较少

solutions-none = 无解
solutions-none-clash = 无解：{ $first } 和 { $second } 的已知数冲突
solutions-several = 有多个解，如 { $first } 和 { $second }
solutions-timed-out = 时间先用完了
solutions-has = 这道题 { $what }。
solutions-only = 这是唯一解。
solutions-differ = 这道题有多个解。这两个解有 { $count } 格不同：{ $cells }
solutions-unknown = 还没得出答案，时间就用完了。
