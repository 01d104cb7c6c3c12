### Machine-translated from English, and not yet checked by a native speaker.

house-learnt = 根据 { $puzzles } 道题学得，“{ $column }”一列视为 { $kind ->
        [labels] 标签
        [minutes] 用时（不带单位的数字按分钟计）
       *[seconds] 用时（不带单位的数字按秒计）
    }。
house-left-out = 未采用：{ $counts }。
house-blank = { $count } 道该列为空
house-ungraded = { $count } 道没有完整评级
house-unusable = { $count } 道该列内容无法使用

house-labels = 标准（从易到难）：每道题取第一个符合其上限的标签
house-limits = 上限
house-max-effort = 费力度不超过 { $most }
house-max-rating = 难度分不超过 { $most }
house-max-blanks = 空格不超过 { $most } 个
house-the-rest = 其余全部
house-times = 标准（以三道题为例）
house-quick = 较快的题
house-middling = 居中的题
house-slow = 较慢的题
house-effort = 费力度 { $effort }

house-accuracy = 在未参与学习的题目上的准确度（{ $folds } 折交叉验证）
house-interval = （95% 区间 { $low } 至 { $high }）
house-right = 标签正确
house-baseline-label = 基准：一律标为“{ $label }”
house-within-one = 标签正确或只差一级
house-confusion = 原有标签（行）与给出的标签（列）
house-error = 误差中位数
house-baseline-error = 基准：所有题用同一个时间
house-correlation = 秩相关
house-inside = 落在其分钟范围内的用时
house-inside-built-in = 落在内置分钟范围内的用时

house-no-better = 这个标准并不明显优于基准；需要更多题目，或者该列依据的是 whydoku 不衡量的东西
house-mixed-sizes = 盘面大小不一，而费力度随盘面增大；每种大小各学一个标准可能更准
house-odd-unit = 这些用时与常人相差太远，请检查单位；电子表格会把 5:30 当作五个半小时
house-rare-labels = 这些标签各不足 { $least } 道题，未被采用：{ $labels }
house-not-times = 这些内容不是 312、5:12 或 1:05:12 这样的用时，未被采用：{ $cells }
house-too-few = 学习标准至少需要 { $least } 道无误且“{ $column }”一列有标签或用时的题；现在只有 { $found } 道
house-one-label = 所有题目的“{ $column }”一列都是 { $label }；学习标准至少需要两种标签
house-few-labels = 学习标准需要两种各有至少 { $least } 道题的标签，而“{ $column }”一列没有
house-many-labels = “{ $column }”一列有 { $count } 种标签，而标准最多只能有 { $most } 种；是不是选错了列？
house-one-time = 所有题目的“{ $column }”一列用时都相同，无从学习
