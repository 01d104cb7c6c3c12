### Machine-translated from English, and not yet checked by a native speaker.

generate-shidoku-level = 标准 4x4 数独只用排除和唯余就能解出，所以没有 { $level } 级的；请改用 mild，或更大的盘面
generate-signs-level = 不等号齐全的 4x4 { $kind } 题没有 { $level } 级的；请改用更大的盘面，或减少标记
generate-wrong-marks = { $kind } 题没有 { $id } 所需的标记；这些类型有：{ $kinds }
generate-pattern-too-large = 没有哪道 { $size }x{ $size } 的题需要 { $id }：盘面小于 { $least }x{ $least } 时，总有更小的结构能起同样的作用
generate-shidoku-technique = 标准 4x4 数独只用排除法就能解出，都不需要 { $id }；请改用更大的盘面
generate-never-needed = 没有题目需要 { $id }：先学的数对删减之后，用排除法就够了
generate-needs-boxes = { $id } 要用到宫，而 { $kind } 题没有宫
generate-other-level = { $id } 是 { $own } 级的技巧，所以恰好需要它的题不会是 { $level } 级
generate-reversible = 没有已知数时，把数字大小颠倒就得到 { $kind } 题的第二个解；duplex 类型则不需要已知数
generate-few-givens = { $size }x{ $size } 的 { $kind } 题，已知数少于 { $fewest } 个就有多个解
generate-many-givens = { $size }x{ $size } 的盘面有 { $givens } 个已知数，就没有可解的了
generate-asymmetric-givens = 在 { $size }x{ $size } 的盘面上，{ $givens } 个已知数排不成这种对称
generate-no-grid = 没有满足 { $kind } 规则的 { $size }x{ $size } 盘面；请改用更大的盘面
generate-no-marks = { $kind } 题没有标记
generate-mark-count = { $size }x{ $size } 的 { $kind } 题可以有 1 至 { $most } 个标记，不能是 { $marks } 个
generate-size = { $name } 题只能生成 4x4 至 { $largest }x{ $largest } 的，不能是 { $size }x{ $size }
generate-no-boxes = { $name } 题没有宫，无法指定宫的形状
generate-thin-box = 宫至少要有两行两列
generate-prime-size = { $size }x{ $size } 的盘面分不出宫；请改用别的大小、futoshiki，或不超过 9x9 的 jigsaw

generate-only-repeats = 继续尝试只得到了相同题目的变形
generate-none-found = 尝试了数千次都没找到这样的题，可能并不存在；请换个大小或难度
generate-rare = 需要 { $id } 的题很少见，搜索可能要几分钟，也可能找不到
generate-too-few = { $made ->
        [0] 没有找到这样的题；请换个难度或大小
       *[other] 这种题只找到 { $made } 道不同的；请减少数量
    }
