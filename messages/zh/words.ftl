### Machine-translated from English, and not yet checked by a native speaker.

list-and = { $rest } 和 { $last }
    .expert = { $rest },{ $last }
list-or = { $rest } 或 { $last }
    .expert = { $rest }/{ $last }
list-in-words = { $rest } 和 { $last }
list-of-clauses = { $rest }，且 { $last }
    .expert = { $rest },{ $last }
sentence = { $clause }。
line = {"\u000A"}
symbol = { $symbols ->
        [letters] 字母
        [colours] 颜色
        [shapes] 图形
       *[digits] 数字
    }
    .simple = { $symbols ->
        [letters] 字母
        [colours] 颜色
        [shapes] 图形
       *[digits] 数字
    }
colour-red = 红色
colour-green = 绿色
colour-blue = 蓝色
colour-yellow = 黄色
colour-purple = 紫色
colour-orange = 橙色
colour-pink = 粉色
colour-turquoise = 青色
colour-white = 白色
shape-circle = 圆形
shape-triangle = 三角形
shape-square = 正方形
shape-star = 星形
shape-diamond = 菱形
shape-heart = 心形
shape-cross = 十字形
shape-moon = 月牙形
shape-hexagon = 六边形
marked-cells = { $count ->
        [1] 标出的格子
       *[other] 标出的 { $count } 个格子
    }
house-kind = { $kind ->
        [row] 行
        [column] 列
        [region] 区域
        [diagonal] 对角线
       *[box] 宫
    }
house-row = 第 { $number } 行
    .child = { $place ->
        [first] 最上面一行
        [last] 最下面一行
       *[other] 从上往下第 { $number } 行
    }
house-column = 第 { $number } 列
    .child = { $place ->
        [first] 最左边一列
        [last] 最右边一列
       *[other] 从左往右第 { $number } 列
    }
house-rows = 第 { $numbers } 行
house-columns = 第 { $numbers } 列
house-box = { $place ->
        [top-left] 左上宫
        [top-middle] 中上宫
        [top-right] 右上宫
        [middle-left] 左中宫
        [middle-middle] 中央宫
        [middle-right] 右中宫
        [bottom-left] 左下宫
        [bottom-middle] 中下宫
        [bottom-right] 右下宫
       *[other] 第 { $number } 宫
    }
house-region = 第 { $number } 区域
    .child = 框出的区域
house-extra = 第 { $number } 额外区域
    .child = 框出的区域
house-diagonal = { $place ->
        [first] 从左上角起的对角线
       *[other] 从右上角起的对角线
    }

blocker = { $cell }
blocked-by = { $by } 的 { $digit } 排除了 { $cells }。
    .child = 圈出的 { $digit } 挡住了 { $cells-count } 个格子。
removed-by = { $steps-count ->
        [0] { $cells } 的笔记里已经没有 { $digits }。
       *[other] 第 { $steps } 步已从 { $cells } 删去 { $digits }。
    }
blocked-earlier = { removed-by }
    .child = 我们之前在 { $cells-count } 个格子里划掉了 { $digits }。
leans-on = （这里用到第 { $steps } 步的结果。）
house-holds = { $house } 已有 { $digits }
    .child = 它所在的 { $house-kind } 已经有 { $digits }
excluded-earlier = { removed-by }
    .child = 我们之前划掉了 { $digits }。

tie-greater = { $a } 大于 { $b }
    .child = 不等号告诉我们哪个更大
    .expert = { $a }>{ $b }
tie-directed = { $a } 比 { $b } 大 { $value }
    .child = 不等号开口那边的格子比另一个大 { $value }
    .expert = { $a }={ $b }+{ $value }
tie-marked = { $a } 与 { $b } { $meanings }
    .child = 这两个相邻的格子必须 { $meanings }
    .expert = { $a },{ $b } { $meanings }
tie-unmarked = { $a } 与 { $b } 之间没有这种标记，不能 { $meanings }
    .child = 这两个相邻的格子之间没有标记，不能 { $meanings }
    .expert = { $a },{ $b } 不能 { $meanings }

result-place = 所以 { $cell } 是 { $digit }。
    .child = 所以那里填 { $digit }！
    .expert = { $cell }={ $digit }
result-remove = 删去 { $clauses }。
    .child = 所以照着图划掉 { $digits }。
    .expert = { $clauses }
removal = { $cells } 中的 { $digits }
    .expert = { $cells }<>{ $digits }
result-keep = 于是 { $clauses }。
    .expert = { $clauses }
kept = { $cells } 只剩 { $choice }
    .expert = { $cells }={"{"}{ $digits }{"}"}
result-settle = { $shown ->
        [0] 只剩下 { $clauses }，把 { $clauses-count ->
            [1] 它
           *[other] 它们
        } 填上。
       *[other] 填入 { $clauses }。
    }
    .child = 现在可以填 { $clauses } 了！
    .expert = { $clauses }
placement = { $cell } 的 { $digit }
    .child = { $digit }
    .expert = { $cell }={ $digit }
numbered-step = { $number }. { $text }
expert-step = { $basis ->
        [unique] { $name }（假定唯一解）：{ $pattern } => { $result }
        [contradiction] { $name }：{ $pattern }
       *[logic] { $name }：{ $pattern } => { $result }
    }
term-technique = { $idea }
term-sees = 两格在同一行、同一列或同一宫，就说它们互相“看得见”。
term-candidate = 一格里还可能填的{ symbol }，叫作它的候选数。
