### Machine-translated from English, and not yet checked by a native speaker.

technique-x-chain = 同数链
    .idea = 沿着某个数字只有两个位置的行、列、宫追踪它。它不在链的这一端，就在另一端。

technique-xy-chain = 双值格链
    .idea = 沿着只有两个候选数的格追踪，每一格的选择决定下一格。某个数字不在链的这一端，就在另一端。

technique-aic = 交替推理链
    .idea = 假设某个候选数不成立，沿着只有两个候选数的格和只有两个位置的数字往下推，得出最后一个候选数成立。所以两端必有一端成立。

technique-discontinuous-loop = 不连续环
    .idea = 从一格出发又回到这一格的链。无论链的哪一端成立，这一格都会失去同一个候选数。
    .differs = 任何链都可以看成这样的环。只有两端数字不同、且仅一格失去候选数时，才用这个名称。

technique-continuous-loop = 连续环
    .idea = 链的两端不能同时成立时，链就闭合成环。环上的候选数真假交替，不是这个方向就是那个方向。

technique-grouped-aic = 区块交替推理链
    .idea = 这种链的某一步可以只说某个数字在几格之一，而不说是哪一格。
    .differs = 这几格可以是两个单元相交之处；在没有更简单的链、且允许 almost-locked-sets 一族时，也可以是待定数组的一部分。

technique-grouped-discontinuous-loop = 区块不连续环
    .idea = 从一格出发又回到这一格的链，其中某一步可以只说某个数字在几格之一。

technique-grouped-continuous-loop = 区块连续环
    .idea = 闭合成环的链，其中某一步可以只说某个数字在几格之一。各步真假交替。
link-number = { $numbered ->
        [0] {""}
       *[other] ({ $numbered })
    }
hop = { link-number } { $index ->
        [0] 那么 { $to }（{ $because }）。
       *[other] 那么 { $from }{ $mark-count ->
            [0] {""}
           *[other] （{ $mark }）
        }，所以 { $to }（{ $because }）。
    }
hop-house = { $house } 里仅剩的位置
hop-set = { $cells-count ->
        [1] 它仅剩的候选数
       *[other] { $cells } 合起来只有 { $digits }，其中只能少用一个
    }
hop-mark = { $tie }
either-node = { $a }，或者 { $b }
chain-marks = { $marks-count ->
        [0] {""}
       *[other] 别忘了，{ $marks }。
    }
open-chain =
    .look = 假设 { $start }，看看会推出什么。
    .why = { $hops } { $ends ->
        [same] 这与假设矛盾，所以 { $first }。
        [digit] 所以 { $end-cells } 中至少有一格是 { $z }，同时看得见 { $end-cells-count ->
            [2] 这两格
           *[other] 这些格
        } 的格就不能是它。
       *[mixed] 所以要么 { $first }，要么 { $last }。两种情况下都被排除的候选数可以删去。
    } { chain-marks }
    .expert = { $chain }
discontinuous-loop =
    .look = 假设 { $start }，看看会推出什么。
    .why = { $hops } { $ends ->
        [same] 这与假设矛盾，所以 { $first }。
       *[other] 所以要么 { $first }，要么 { $last }。无论哪种情况，{ $target } 都不能是 { $lost }。
    } { chain-marks }
    .expert = { $chain }
continuous-loop =
    .look = 假设 { $start }，一直往下推，直到回到起点。
    .why = { $hops } 这又推出 { $start }，环就闭合了。所以要么以上全部成立，要么每一步都恰好相反。{ $settled-count ->
        [0] {""}
       *[other] 无论哪种情况，都有：{ $settled }。两种情况下都被排除的候选数可以删去。
    } { $has-sets ->
        [0] {""}
       *[other] 环上每组格都缺少它的两个连接{ symbol }之一，所以其余的它都要用上。
    } { chain-marks }
    .expert = { $chain }（环）
