### Machine-translated from English, and not yet checked by a native speaker.

end-words =
    .extreme = { $end ->
        [high] 最大
       *[low] 最小
    }
    .child-extreme = { $end ->
        [high] 最大
       *[low] 最小
    }
    .cell = { $end ->
        [high] 极大
       *[low] 极小
    }
    .nearer = { $end ->
        [high] 大
       *[low] 小
    }
    .further = { $end ->
        [high] 小
       *[low] 大
    }
    .child-nearer = { $end ->
        [high] 大
       *[low] 小
    }
    .bound = { $end ->
        [high] 至多是
       *[low] 至少是
    }
    .sign = { $end ->
        [high] <
       *[low] >
    }

technique-minimal-cell = 极小格
    .idea = 一宫所缺的最小数字不可能大于同宫的相邻空格。所以它在极小格里，也就是比所有相邻空格都小的格；再看行和列就知道是哪一格。

technique-maximal-cell = 极大格
    .idea = 一宫所缺的最大数字不可能小于同宫的相邻空格。所以它在极大格里，也就是比所有相邻空格都大的格；再看行和列就知道是哪一格。
extreme-cell =
    .look = { $digit } 是 { $house } 所缺的{ end-words.extreme }数字，所以它要填在{ end-words.cell }格，也就是不比那里任何相邻空格{ end-words.further }的格。
    .why = { $extreme-count ->
        [1] 这样的格只有 { $extreme }。
       *[other] 这样的格有 { $extreme }。{ $blocked }
    }
    .child-look = 看看 { $house }。缺少的数里{ end-words.child-extreme }的是 { $digit }。不等号的尖尖指着小的数。哪些格子比旁边的空格都{ end-words.child-nearer }？
    .child-why = { $extreme-count ->
        [1] 只有标出的那一个。
       *[other] 是标出的那 { $extreme-count } 个。{ $blocked } 只剩一个了。
    }
    .expert = { $house } 的 { $digit }，{ end-words.cell }格 { $extreme }
extreme-cell-beside =
    .look = { $digit } 是 { $house } 所缺的{ end-words.extreme }数字。不等号给它留下了哪些格？
    .why = 不等号排除了一些格：{ $signs }。{ $blocked } 于是只剩 { $free }。
    .child-look = 看看 { $house }。缺少的数里{ end-words.child-extreme }的是 { $digit }。不等号让它放在哪里？
    .child-why = 如果不等号说邻居更{ end-words.child-nearer }，邻居就得有比 { $digit } { end-words.child-nearer }的数可以填。{ $blocked } 只剩一个格子了。
    .expert = { $house } 的 { $digit }，不在 { $signs }
sign-obstacle = { $here } 必须{ end-words.further }于 { $state ->
        [any] { $there }
        [filled] { $there } 的 { $value }
       *[empty] { $there }，而后者{ end-words.bound } { $wanted }
    }
    .expert = { $here }{ end-words.sign }{ $there }
sign-comparison = { $here } { end-words.sign } { $there }
    .expert = { $here }{ end-words.sign }{ $there }
sign-obstacles = { $comparisons }，而 { $state ->
        [any] { $wanted } 不可能比任何数{ end-words.further }
       *[other] 这些较{ end-words.nearer }的格都不能 { $end ->
            [high] 大于
           *[low] 小于
        } { $wanted }
    }
    .expert = { $comparisons }
signs-rule-out = { $blocked } 不等号 { $blocked-count ->
        [0] 排除了一些格
       *[other] 又排除了一些格
    }：{ $signs }。

technique-sign-single = 不等号排除
    .idea = 如果邻格已没有足够小（或足够大）的候选数，不等号就不许某个数字填在这一格。有时这使一个数字只剩一个位置，或一格只剩一个数字。
sign-place =
    .look = 在 { $house }，{ $wanted } 能填在哪里？
    .why = { signs-rule-out } 于是只剩 { $free }。
    .child-look = 看看 { $house }。{ $wanted } 能放在哪里？
    .child-why = { $blocked } 把它放进别的格子试试：加粗的不等号就不对了。只剩一个格子了。
    .expert = { $house } 的 { $wanted }，不在 { $signs }
sign-squeeze =
    .look = 不等号给 { $cell } 留下了哪些数字？
    .why = 读一读：{ $signs }。于是只剩 { $between }。{ $excluded }
    .child-look = 看看标出的格子和它旁边加粗的不等号。填哪些数，不等号才是对的？
    .child-why = 只有 { $between }。{ $excluded }
    .expert = { $signs }

technique-sign-pointing = 不等号区块
    .idea = 如果不等号给某个数字留下的位置又都在另一行、列或宫里，它就不能填在那个行、列或宫的其他格。
sign-pointing =
    .look = 在 { $house }，{ $wanted } 能填在哪里？
    .why = { signs-rule-out } 于是只剩 { $free }，它们都在 { $cover }，所以该 { $cover-kind } 的 { $wanted } 必在其中。
    .expert = { $house } 的 { $wanted } 被 { $signs } 锁定在 { $cover }

technique-sign-count = 不等号计数
    .idea = 从一格出发顺着不等号，数一数同行、同列或同宫有几格必须比它大。它们需要同样多个更大的数字，这就限制了这一格。比它小的格也一样。
sign-count =
    .look = 从 { $here } 出发顺着不等号看：{ $house } 有 { $beyond-count } 个空格比它{ end-words.nearer }，即 { $beyond }。
    .why = 它们需要 { $beyond-count } 个不同的数字，所以 { $here } 不能是该 { $house-kind } 所缺数字中{ end-words.extreme }的 { $beyond-count } 个（{ $taken }）。
    .part = 在 { $house }，{ $beyond } 都比 { $here } { end-words.nearer }。它们需要 { $beyond-count } 个不同的数字，所以 { $here } 不能是 { $barred }。
    .expert = { $here }{ end-words.sign }{ $beyond } ({ $house })

technique-sign-run = 连串不等号
    .idea = 在一串不等号或一支温度计上，每格都必须超过前一格。所以一格的界限也就限制了下一格。
sign-run =
    .look = { $drawn ->
        [thermo] 顺着温度计看：
       *[sign] 读一读不等号：
    }{ sign-run.signs }。
    .why = { $bounds }{ $limit-count ->
        [0] ，所以 { $here } 无数可填。
       *[other] ，所以 { $here } { end-words.bound } { $limit }。
    }
    .part = { sign-run.signs }：{ sign-run.why }
    .signs = { $end ->
        [high] { $run-falling }
       *[low] { $run-rising }
    }
    .expert = { sign-run.signs }
sign-bound = { $here } { $state ->
        [filled] 是 { $limit }
        [high] 至多是 { $limit }
       *[low] 至少是 { $limit }
    }
sign-limits =
    .name = { $end ->
        [high] 上限
       *[low] 下限
    }
    .look = 按不等号，这些格 { $end ->
        [high] 最大
       *[low] 最小
    } 能是几？
    .why = { $parts }
    .expert = { $parts }
extreme-digit =
    .name = { $end ->
        [high] 极大格
       *[low] 极小格
    }
    .look = { $top } { $beyond ->
        [0] 是{ end-words.extreme }的数字
       *[other] 是现在还没填完的{ end-words.extreme }数字
    }。标出它的{ end-words.cell }格。
    .why = 它不能比相邻的空格{ end-words.further }，也不能比一个更{ end-words.further }的数字还{ end-words.further }。不等号给它留下了 { $kept }。
    .result = 从其他各格删去 { $top }。
    .child-look = 剩下的数里，{ $top } 是{ end-words.child-extreme }的。不等号的尖尖指着小的数。{ $top } 能放在哪里？
    .child-why = 只能放在圈出的格子里。它们比旁边的空格都{ end-words.child-nearer }。
    .expert = { $top } 只在 { $kept }
thermometer =
    .name = 温度计
    .look = 从圆泡起顺着温度计看：{ $run-rising }。
    .why = { $low-count ->
        [0] {""}
       *[other] { line }往上推：{ $low }。
    } { $high-count ->
        [0] {""}
       *[other] { line }往下推：{ $high }。
    }{ line }
    .child-look = 看看标出的温度计。从圆圆的那头起，数越来越大。每个数最小能是几？最大呢？
    .child-why = 每个格子都要给前面和后面的格子留出位置。
    .expert = { $run-rising }
thermometer-limit = { $here } { $state ->
        [filled] 是 { $limit }
        [next] { end-words.bound } { $limit }
       *[first] { end-words.bound } { $limit }
    }
