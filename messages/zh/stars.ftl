### Machine-translated from English, and not yet checked by a native speaker.

grade-stars = { $stars } 星（满分 5 星）
grade-minutes = { $in_hours ->
        [0] { $low } 到 { $high } 分钟
        [1] { $low } 分钟到 { $high } 小时
       *[2] { $low } 到 { $high } 小时
    }
badge-minutes = { $in_hours ->
        [0] { $low }–{ $high } 分钟
        [1] { $low } 分钟–{ $high } 小时
       *[2] { $low }–{ $high } 小时
    }
grade-headline = { $stars }，大约 { $minutes }

reason-when = { $placed ->
        [0] 一开始
       *[other] 填入 { $placed } 个数字之后
    }
reason-place = { $when }，此时还有 { $empty } 个空格
reason-bottleneck = 瓶颈出现在 { $place }：最容易的走法是 { $name }，{ $finds ->
        [1] 只有一处可用（{ $cell }）
       *[other] 有 { $finds } 处可用（如 { $cell }）
    }。
reason-deep = 瓶颈出现在 { $place }：要填下一个数字，得用 { $name }，难度分 { $rating }。
reason-narrows = 这道题不会卡住，但 { $when } 只剩 { $least } 条路可走，而平时有 { $usual } 条。
reason-opens-narrow = 这道题不会卡住，但开局只有 { $least } 条路可走，而平时有 { $usual } 条。
reason-always-narrow = 这道题不会卡住，但路很窄：至少有一半时间，可走的路不超过 { $usual } 条。
reason-wide = 这道题没有瓶颈：除最后几格外，随时至少有 { $least } 条路可走{ $more ->
        [0] 。
       *[other] ，通常约有 { $usual } 条。
    }
reason-nearly-full = 空格很少，没有瓶颈。
reason-full = 盘面已经填满。
reason-unknown = 还没找到瓶颈，时间就用完了。
reason-stopped = 解题停在 { $place }，最难的地方可能还在后面。

reason-and = { $rest }，{ $marks }。
reason-routine = { $has_clues ->
        [0] 只用排除法与唯余法
       *[1] 只用排除法、唯余法并直接读取线索
    } 就能填完全部 { $blanks } 个空格
reason-stalls = 全题共卡住 { $count } 次，第一次在 { $when }
reason-later-stalls = { $count ->
        [0] 全题只在这里卡住
       *[other] 之后还会卡住 { $count } 次
    }
reason-sticks-sooner = 第一次卡住是在 { $when }
reason-expert = 这样的步骤是给高手准备的
reason-reached = 此前已经用到 { $name }（难度分 { $rating }）
reason-marks = 需要做笔记
reason-no-marks = 不需要做笔记
reason-few-notes = 需要少量笔记，但不必标出全部候选数
reason-clue-notes = 最好把线索允许的数字记下来

grades-title = 数独评级
grades-puzzle = 题目 { $id }
grades-note = 注：{ $note }。
difficulty-title = 每一步的难度分
difficulty-axis = 步骤
difficulty-peak = { $name }，{ $rating }
difficulty-single = 一眼可填
difficulty-scan = 需要细看
difficulty-marks = 需要做笔记
