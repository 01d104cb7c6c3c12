### Machine-translated from English, and not yet checked by a native speaker.

technique-whisper-pair = 耳语线数对
    .idea = 耳语线上相邻的两格必须相差很大。如果邻格没有与某个数字相差足够大的候选数，就删去这个数字。

technique-palindrome-twins = 回文对称格
    .idea = 回文线上与两端等距的两格数字相同，所以各自只保留两格共有的候选数。
twin-copy =
    .look = 看回文线上 { $twin } 的 { $digit }。
    .why = 这条线从两端读起来一样，与它对称的格是 { $cell }。
    .child-look = 看看标出的线上的 { $digit }。
    .child-why = 这条线从两头读起来是一样的。
    .expert = 与 { $twin } 对称

technique-whisper-sides = 大小交替
    .idea = 在耳语线上，两个偏小的数字相差太小，两个偏大的也一样。所以线上的格一小一大，交替出现。
whisper-side = { $side ->
        [high] 偏大
       *[low] 偏小
    }
whisper-sides =
    .look = 看 { $clue }。有没有哪一格已知是偏小还是偏大？
    .why = 线上相邻两格至少相差 { $gap }，所以一格偏小（{ $lows }），下一格就偏大（{ $highs }）。{ $start } { whisper-side }。所以 { $high-count ->
        [0] {""}
       *[other] { $high } 必定偏大 { $low-count ->
            [0] 。
           *[other] ，
        }
    } { $low-count ->
        [0] {""}
       *[other] { $low } 必定偏小。
    }
    .expert = { $clue }, { $start } { whisper-side }

technique-sandwich-ends = 三明治两端
    .idea = 三明治的和决定了该行（列）最小与最大的数字之间能夹几格，从而决定这两个数字能在哪里。

technique-sandwich-filling = 三明治夹心
    .idea = 三明治两端的位置所剩不多时，中间各格就像一个笼那样凑出它的和，外面各格凑出其余部分。
sandwich-look = 在 { $house }，1 和 { $top } 之间各格的和是 { $sum }。
sandwich-ends =
    .look = { sandwich-look } 这两个数能在哪里？
    .why = { $choices ->
        [0] { $most ->
            [0] 中间不夹任何格，所以它们紧挨着
            [1] 中间要夹一格
           *[other] 中间要夹 { $most } 格
        }
        [1] 中间要夹 { $fewest } 或 { $most } 格
       *[other] 中间要夹 { $fewest } 至 { $most } 格
    }。{ $placings-count ->
        [0] 有些格作为一端时，在这样的距离上找不到能配上合适夹心的另一端。
       *[other] 按现有的候选数，两端只能在 { $placings }。
    }
    .expert = { $house } 和为 { $sum }{ $placings-count ->
        [0] {""}
       *[other] ，两端 { $placings }
    }
sandwich-placing = { $ends }
sandwich-filling =
    .look = { sandwich-look } 它们可以是哪些数？
    .why = { $side ->
        [outside] 两端之外各格的和是 { $outside }。
       *[inside] {""}
    } { $placings } 其他候选数都不符合 { $placings-count ->
        [1] 这种填法。
       *[other] 其中任何一种填法。
    }
    .expert = { $house } 和为 { $sum }，{ $placings }
sandwich-case = 两端在 { $ends } 时 { $inside-count ->
        [0] {""}
       *[other] ，夹心是 { $inside }
    }{ $outside-count ->
        [0] 。
       *[other] ，外面各格是 { $outside }。
    }
    .expert = 两端 { $ends } { $inside }
broken-sandwich =
    .look = { sandwich-look }
    .why = 无论这两个数在哪里，其他格都凑不出这个和，所以这不可能。
    .expert = { $house } 凑不出 { $sum }

technique-law-of-leftovers = 割补法
    .idea = 锯齿数独中，如果几行（列）与同样多个区域几乎重合，区域没盖住的格与区域伸出去的格填的是同一组数字。
law-of-leftovers =
    .look = 比较 { $lines } 与 { $regions }。
    .why = 两者的格几乎相同，只是这 { $lines-count ->
        [1] 一
       *[other] 几
    } { $lines-kind } 含有 { $innies }，而不含 { $outies }。所以这两组格的数字相同。{ $lacking } 里没有 { $absent }，所以 { $others } 里也没有。
    .expert = { $lines } = { $regions }：{ $innies } 对应 { $outies }
