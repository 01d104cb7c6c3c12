### Machine-translated from English, and not yet checked by a native speaker.

technique-unique-missing-candidate = 唯一空格
    .expert = 唯一空格
    .idea = 一行、一列或一宫只剩一个空格时，就填入所缺的那个{ symbol }。
last-cell =
    .look = { $house } 只剩一个空格。
    .why = 它只缺 { $digit }。
    .child-look = 看看 { $house }，它只有一个空格。少了哪个{ symbol.simple }？
    .child-why = 每个{ symbol.simple }在同一 { $house-kind } 里都要有一个，这里还没有 { $digit }。
    .expert = { $house }

technique-hidden-single = 排除法
    .idea = 每个{ symbol }在每行、每列、每宫都要出现。如果其中只有一格能填它，它就在那一格。
hidden-single =
    .look = 在 { $house }，{ $digit } 能填在哪里？
    .why = { $blocked-lost-count ->
        [0] { $blocked-by-count ->
            [0] 那里只有一个空格。
           *[other] { $blocked-by } 的 { $digit } 排除了 { $cell } 以外的所有空格。
        }
       *[other] { $blocked } 于是只剩 { $cell }。
    }
    .child-look = 看看 { $house }。{ $digit } 能放在哪里？
    .child-why = 每行、每列、每宫都不能有两个 { $digit }。{ $blocked } 只剩一个格子了。
    .expert = { $house } 的 { $digit }

technique-naked-single = 唯余法
    .idea = 一格里其他{ symbol }都被排除时，就填剩下的那个。
naked-single =
    .look = { $cell } 还能填哪些{ symbol }？
    .why = { $excluded } 只剩 { $digit }。
    .child-look = 看看标出的格子。那里能填哪个{ symbol.simple }？
    .child-why = { $excluded } 只剩下 { $digit } 了。
    .expert = { $cell }

technique-pointing = 宫区块
    .idea = 如果某个{ symbol }在一宫里的位置都在同一行（列），它就一定在该行（列）的宫内部分，该行（列）的其他格不能再填它。

technique-claiming = 行列区块
    .idea = 如果某个{ symbol }在一行（列）里的位置都在同一宫，它就一定在该宫的这一行（列）上，宫里的其他格不能再填它。
locked =
    .look = 在 { $base }，{ $locked } 只能填在 { $places }。
    .why = { $places-count ->
        [2] 这两格
       *[other] 这些格
    } 都在 { $cover }，所以该 { $cover-kind } 的 { $locked } 必在其中。
    .child-look = 看看 { $base }。{ $locked } 能放在哪里？只能放在圈出的格子里。
    .child-why = 它们也都在 { $cover }。其中一定有一个是 { $locked }，所以那一 { $cover-kind } 的其他格子都不能是它。
    .expert = { $base } 的 { $locked } 锁定在 { $cover }

technique-direct-pointing = 直观宫区块
    .idea = 宫区块的一种：它立刻使这个{ symbol }在另一宫只剩一个位置。

technique-direct-claiming = 直观行列区块
    .idea = 行列区块的一种：它立刻使这个{ symbol }在另一行（列）只剩一个位置。
direct-locked =
    .look = 在 { $base }，{ $locked } 只能填在 { $places }。那么在 { $house }，它还能填在哪里？
    .why = 这些格都在 { $cover }，所以该 { $cover-kind } 的其他格不是 { $locked }。于是 { $house } 只剩 { $cell }。
    .expert = { $base } 的 { $locked } 锁定在 { $cover }，{ $house } 只剩一个位置

technique-naked-pair = 显性数对
    .idea = 一行、一列或一宫里，如果两格都只有相同的两个候选数，这两个数就被它们占用了。

technique-naked-triple = 显性三数组
    .idea = 一行、一列或一宫里，如果三格合起来只有三个候选数，这三个数就被它们占用了。

technique-naked-quad = 显性四数组
    .idea = 一行、一列或一宫里，如果四格合起来只有四个候选数，这四个数就被它们占用了。
naked-subset =
    .look = 在 { $house }，{ $cells } 只能是 { $choice }。
    .why = 它们各需要一个不同的{ symbol }，正好占用 { $digits }，所以该 { $house-kind } 的其他格不能再填这些。
    .child-look = 看看 { $house }。{ $cells } 能填什么？只能填 { $choice }。
    .child-why = 每个格子要一个，{ $digits } 就用完了。这一 { $house-kind } 的其他格子不能再用它们。
    .expert = { $cells } 为 { $digits } ({ $house })

technique-hidden-pair = 隐性数对
    .idea = 一行、一列或一宫里，如果两个{ symbol }都只能填在相同的两格，这两格就容不下别的了。

technique-hidden-triple = 隐性三数组
    .idea = 一行、一列或一宫里，如果三个{ symbol }合起来只有三格可填，这三格就容不下别的了。

technique-hidden-quad = 隐性四数组
    .idea = 一行、一列或一宫里，如果四个{ symbol }合起来只有四格可填，这四格就容不下别的了。
hidden-subset =
    .look = 在 { $house }，{ $digits } 只能填在 { $cells }。
    .why = 它们各占一格，正好把这些格填满，容不下别的。
    .child-look = 看看 { $house }。{ $digits } 能放在哪里？只能放在 { $cells } 里。
    .child-why = 它们每个要占一格，这些格子就满了，别的放不进去。
    .expert = { $digits } 在 { $cells } ({ $house })

technique-direct-hidden-pair = 直观隐性数对
    .idea = 隐性数对的一种：它立刻使另一个{ symbol }在同一行、列或宫里只剩一个位置。

technique-direct-hidden-triple = 直观隐性三数组
    .idea = 隐性三数组的一种：它立刻使另一个{ symbol }在同一行、列或宫里只剩一个位置。
direct-hidden =
    .look = 在 { $house }，{ $digits } 只能填在 { $cells }。
    .why = 它们占满了这些格，于是 { $digit } 在该 { $house-kind } 只剩一个位置。
    .expert = { $digits } 在 { $cells }，{ $house } 只剩一个位置

technique-x-wing = X-Wing
    .idea = 如果某个{ symbol }在两行里的位置都在相同的两列上，这两列的这个{ symbol }就都在这两行里。行列互换也成立。

technique-swordfish = 剑鱼
    .idea = 如果某个{ symbol }在三行里的位置都不出某三列，这三列的这个{ symbol }就都在这三行里。行列互换也成立。

technique-jellyfish = 水母
    .idea = 如果某个{ symbol }在四行里的位置都不出某四列，这四列的这个{ symbol }就都在这四行里。行列互换也成立。
fish =
    .look = 在 { $bases }，{ $fish } 只能填在 { $covers }。
    .why = 这几 { $bases-kind } 各需要一个 { $fish }，而且不能同在一 { $covers-kind }。所以那几 { $covers-kind } 的 { $fish } 都由它们提供，不能再有别的。
    .child-look = 看看框出的 { $bases-count } { $bases-kind }。{ $fish } 能放在哪里？只能放在圈出的格子里。
    .child-why = 这些圈只落在 { $covers-count } { $covers-kind } 里，所以每一 { $covers-kind } 的 { $fish } 都在圈里，不能再有第二个。
    .expert = { $fish } 在 { $bases } / { $covers }

technique-xy-wing = XY-Wing
    .idea = 一个双值格（只有两个候选数的格）看得见另外两个双值格。无论它填哪个，都会使那两格之一填上同一个{ symbol }。
xy-wing =
    .look = { $pivot } 是 { $x } 或 { $y }。它看得见 { $first }（是 { $x } 或 { $z }）和 { $second }（是 { $y } 或 { $z }）。
    .why = 若 { $pivot } 是 { $x }，则 { $first } 是 { $z }；若它是 { $y }，则 { $second } 是 { $z }。无论哪种情况，同时看得见 { $first } 和 { $second } 的格都不能是 { $z }。
    .expert = { $x }{ $y } 在 { $pivot }，{ $x }{ $z } 在 { $first }，{ $y }{ $z } 在 { $second }

technique-xyz-wing = XYZ-Wing
    .idea = 一个有三个候选数的格看得见两格，那两格各有其中两个。无论怎么填，三格共有的那个{ symbol }都在这三格之一。
xyz-wing =
    .look = { $pivot } 是 { $x }、{ $y } 或 { $z }。它看得见 { $first }（是 { $x } 或 { $z }）和 { $second }（是 { $y } 或 { $z }）。
    .why = 若 { $pivot } 是 { $x }，则 { $first } 是 { $z }；若它是 { $y }，则 { $second } 是 { $z }；否则它自己就是 { $z }。所以同时看得见这三格的格不能是 { $z }。
    .expert = { $x }{ $y }{ $z } 在 { $pivot }，{ $x }{ $z } 在 { $first }，{ $y }{ $z } 在 { $second }

technique-aligned-pair-exclusion = 对齐数对排除
    .idea = 如果某格同时看得见另外两格，那两格的填法就不能把它的两个候选数都占去。

technique-aligned-triplet-exclusion = 对齐三数组排除
    .idea = 如果某格同时看得见另外三格，那三格的填法就不能把它的候选数全部占去。
aligned-exclusion =
    .look = 试在 { $target } 填 { $tried }，再逐一看 { $others } 的各种填法。
    .why = { $cases-count ->
        [0] 每种填法都有重复的{ symbol }。
       *[other] 凡是没有重复的填法，都会占去某个看得见它们的格的全部候选数：{ $cases }。
    }
    .expert = { $target } 与 { $others }，被 { $witnesses } 排除
aligned-case = 填 { $filling } 时，{ $witness } 无数可填

technique-contradiction = 矛盾
    .idea = 几个事实不可能同时成立，说明题目无解。
clash =
    .look = { $cells } 都是 { $twice }，而且都在 { $house }。
    .why = 每个{ symbol }在同一 { $house-kind } 里只能出现一次，所以这不可能。
    .child-look = 看看 { $house }。你找到两个 { $twice } 了吗？
    .child-why = 同一 { $house-kind } 里每样只能有一个，所以这里不对。
    .expert = { $house } 有两个 { $twice }：{ $cells }
sign-cycle =
    .look = 不等号绕成了一圈：{ $cycle-falling }。
    .why = 这样 { $first } 就比它自己还大，这不可能。
    .child-look = 顺着不等号，沿标出的格子走一圈。你走到了哪里？
    .child-why = 回到了起点，可每一步都在变小。一个数不可能比自己还小！
    .expert = { $cycle-falling }
broken-mark =
    .look = 题目要求 { $tie }。
    .why = 但 { $a } 只能是 { $a-options }，{ $b } 只能是 { $b-options }，所以这不可能。
    .child-look = 看看标出的两个格子。题目说，{ $tie }。做得到吗？
    .child-why = 一个只能是 { $a-options }，另一个只能是 { $b-options }，所以这里不对。
    .expert = { $tie }，但 { $a }={ $a-options } 且 { $b }={ $b-options }
empty-cell =
    .look = { $empty } 还能填哪些{ symbol }？
    .why = { $excluded } 一个也不剩，所以这不可能。
    .child-look = 看看标出的格子。那里能填哪个{ symbol.simple }？
    .child-why = { $excluded } 什么都不剩了！所以这里不对。
    .expert = { $empty } 没有候选数
homeless-digit =
    .look = 在 { $house }，{ $homeless } 能填在哪里？
    .why = { $blocked } 没有位置可填，所以这不可能。
    .child-look = 看看 { $house }。{ $homeless } 能放在哪里？
    .child-why = { $blocked } 没有格子可放了！所以这里不对。
    .expert = { $homeless } 在 { $house } 没有位置
