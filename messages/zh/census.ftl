### Machine-translated from English, and not yet checked by a native speaker.

census-blocks = { $shape } 格的宫
census-patterns = 不等号的排布
census-acyclic = 无环，因而可以填满的
census-one-filling = 恰有一种填法的
census-most-fillings = 单个宫最多的填法数
census-with-most = 达到此数的宫
census-cycles = 可能的环
census-classes = 按镜像分成的类
census-of-size = 大小为 { $size } 的
census-class = 类
census-class-size = 宫数
census-fillings = 填法数
census-example = 一例
census-shape = 只能统计 2 至 { $most } 格的宫，{ $shape } 不在此列
census-shape-expected = 请写成“行数x列数”，如 2x3

census-shidoku = 4x4 的盘面
census-latin-squares = 拉丁方
census-grids = 数独终盘
census-first-box-fixed = 固定第一宫后
census-fewest-clues = 唯一解所需的最少提示数
census-fewest-clue-puzzles = 提示数最少的题目
census-greater-than = 数比数独题目
census-board-classes = 各宫所属的类
census-board-grids = 终盘数
census-board-solutions = 其不等号的解数

census-minimal = 极小格：{ $count ->
        [0] 无
       *[other] { $cells }
    }
census-maximal = 极大格：{ $count ->
        [0] 无
       *[other] { $cells }
    }
census-fillings-of-block = 填法数：{ $count }
census-cycle = 不等号构成一个环：{ $cells }。
census-hasse = 哈斯图，自上而下：
census-hasse-title = 宫 { $signs } 的哈斯图
census-no-hasse = 所以它没有哈斯图。
census-not-a-sign = 宫里只能有 < > ^ v 和点，这里却有“{ $character }”
census-no-signs = 这个宫没有不等号；2x3 的宫可写成 '></v^v/<>'
census-line-length = 宫的第 { $number } 行应有 { $wanted } 个不等号，实有 { $found } 个
census-block-too-large = { $rows }x{ $columns } 的宫太大；上限是 { $most } 格
