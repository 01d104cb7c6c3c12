### Machine-translated from English, and not yet checked by a native speaker.

summary-headline = { $headline }。
    .child = {""}
summary-grade = 这道题的等级为 { $bound ->
        [0] { level-name }，难度分 { $rating }
       *[other] { level-name }或更难，难度分至少 { $rating }
    }{ $scale ->
        [0] 。
       *[other] （按 Sudoku Explainer 的标准，其中最难的一步叫作 { $hardest }）。
    }
    .child = {""}
summary-singles = { $blanks ->
        [0] 盘面已经填满了。
       *[other] 全程不会卡住：每个{ symbol }都能直接看出，不用记笔记。
    }
    .child = { $blanks ->
        [0] 已经全部填好了！
        [1] 有一个格子要填。
       *[other] 有 { $blanks } 个格子要填。我们一个一个来。
    }
summary-flows = 只需要基础技巧和对线索的常规运用。
    .child = 线索已经把我们需要的都告诉我们了。
summary-sticks = { $placed ->
        [0] 一开始就会卡住，此时有 { $left } 个空格。
       *[other] 填出 { $placed } 个{ symbol }后会卡住，此时还有 { $left } 个空格。
    }
    .child = 剩下 { $left } 个格子的时候，就有点难了。
summary-moves = { $count ->
        [1] 关键的一步是
       *[other] 关键的有 { $count } 步
    }：{ $moves }。
    .child = 那时我们要划掉一些{ symbol.simple }。
summary-move-removes = 第 { $number } 步（{ $name }）从 { $count ->
        [1] { $cells }
       *[other] { $count } 格中
    } 删去 { $digits-count ->
        [1] { $digits }
        [2] { $digits }
       *[other] 一些候选数
    }
summary-move-places = 第 { $number } 步（{ $name }）{ $count ->
        [1] 在 { $cells } 填入 { $digits }
       *[other] 填出 { $count } 格
    }
summary-moves-of = { $count ->
        [1] 第 { $numbers } 步的 { $name }
        [2] 第 { $numbers } 步的 { $name }
        [3] 第 { $numbers } 步的 { $name }
       *[other] 从第 { $first } 步起的 { $count } 次 { $name }
    }
summary-other-techniques = 其余各步用到 { $names }。
    .child = {""}
summary-techniques = 各步用到 { $names }。
    .child = {""}
summary-stuck = 允许的技巧能填出 { $blanks } 个空格中的 { $placed } 个，然后就卡住了。
    .child = { $blanks } 个格子里，我们能填 { $placed } 个。剩下的现在还太难。
summary-timed-out = 时间用完时，{ $blanks } 个空格填出了 { $placed } 个。
summary-no-solution = 这道题无解。{ $steps ->
        [0] {""}
       *[other] 第 { $steps } 步指出了矛盾。
    }
    .child = 这道题里有个错误。我们把它找出来吧。
summary-multiple-solutions = 这道题不止一个解。以下各步填出 { $blanks } 个空格中的 { $placed } 个，它们在所有解里都相同。
    .child = 这道题不止一个答案。我们看看哪些格子是能确定的。

why-is-long = 要推出 { $cell } 得走很远：共 { $steps } 步。{ $easier-steps ->
        [0] 其他格也容易不了多少。
       *[other] { $easier } 更容易：{ $easier-steps } 步就能确定。
    }
    .child = 那个格子很难。{ $easier-steps ->
        [0] {""}
       *[other] 先试试 { child-place } 吧。
    }
