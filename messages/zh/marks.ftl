### Machine-translated from English, and not yet checked by a native speaker.

mark-difference = 相差 { $value }
    .child = 相差 { $value }
mark-ratio = { $value ->
        [2] 成两倍关系
       *[other] 成 { $value } 倍关系
    }
    .expert = 比为 { $value }
mark-sum = 相加得 { $value }
mark-greater = 前大后小
mark-whisper = 至少相差 { $value }
    .child = 至少相差 { $value }
mark-palindrome = 在回文线上对称
    .child = 一样
    .expert = 相等

technique-difference-pair = 差值数对
    .idea = 差值只允许某些数对。如果另一格已没有能与某个数字配对的候选数，就删去这个数字。

technique-ratio-pair = 倍数数对
    .idea = 倍数关系（如黑点表示“一格是另一格的两倍”）只允许某些数对。不在剩余任何数对里的数字可以删去。

technique-sum-pair = 和值数对
    .idea = 和值（如 X 表示 10，V 表示 5）只允许某些数对。不在剩余任何数对里的数字可以删去。

technique-unmarked-pair = 无标记数对
    .idea = 所有标记都已标出时，没有标记也是线索：这两个相邻格不能填本该有标记的数对。
pair-from-digit =
    .look = { $a } 是 { $known }，而 { $tie }。
    .why = { $sums-count ->
        [0] 这样 { $b } 可以是 { $partners }。
       *[other] 这样 { $b } 可以是 { $partners }（{ $sums }）。
    } { $excluded }
    .child-look = 看看标出的格子里的 { $known }，和它旁边的空格。{ $tie }。旁边的格子可以是几？
    .child-why = { $sums-count ->
        [0] 它可以是 { $partners }。
       *[other] { $sums }。它可以是 { $partners }。
    } { $excluded }
    .expert = { $tie }, { $a }={ $known }
arithmetic = { $left } { $sign ->
        [plus] +
        [times] ×
        [divided] ÷
       *[minus] −
    } { $right } = { $result }
pair-place =
    .look = { $tie }。它们还能填哪些数对？
    .why = { $a } 可以是 { $a-options }，{ $b } 可以是 { $b-options }。其中 { $pairs-count ->
        [1] 符合的数对只有 { $pairs }（{ $a } 在前）。
       *[other] 符合的数对有 { $pairs }（{ $a } 在前）。
    }
    .child-look = 看看标出的两个格子。{ $tie }。哪几对数合适？
    .child-why = 一个格子可以是 { $a-options }，另一个可以是 { $b-options }。只有 { $pairs } 合适。
    .expert = { $tie }: { $pairs }
pair-eliminate =
    .look = { $tie }。
    .why = { $partnerless }
    .part = { $tie }。{ $partnerless }
    .child-look = 看看标出的两个格子。{ $tie }。哪几对数合适？
    .child-why = 从左往右或从上往下读，只有 { $pairs }。一个数要在另一个格子里找得到伙伴，才能留下。
    .expert = { $tie }: { $pairs }
partnerless-needs = { $needed-count ->
        [0] 没有数字能与 { $cell } 的 { $lost } 配对。
       *[other] 若 { $cell } 是 { $lost }，{ $other } 就得是 { $needed }，但这不可能。
    }
partnerless-leaves = { $other } 是 { $options }，{ $left-count ->
        [0] 所以 { $cell } 无数可填。
       *[other] 所以 { $cell } 是 { $left }。
    }
partnerless-unmarked = { $other } 是 { $options }，所以 { $cell } 不是 { $lost }。
marks-in-turn =
    .name = 沿标记推理
    .look = 沿着标记一格一格往下看。
    .why = { $parts }
    .child-look = 看看标出的格子和它们之间的标记。哪几对数合适？
    .child-why = 一个数要在下一个格子里找得到伙伴，才能留下。
    .expert = { $parts }
mark-name = { $kind ->
        [ratio] { $value ->
            [2] 黑点
           *[other] 倍数为 { $value } 的标记
        }
        [sum] 和为 { $value } 的标记
        [whisper] 耳语线
       *[difference] 差为 { $value } 的标记
    }
partnerless =
    .name = 无法配对的数字
    .look = 看所有 { mark-name }。{ $kind ->
        [ratio] 它两侧的格 { mark-ratio }
        [sum] 它两侧的格 { mark-sum }
        [whisper] 线上相邻的格 { mark-whisper }
       *[difference] 它两侧的格 { mark-difference }
    }。
    .why = { $most ->
        [0] 1 至 { $size } 中没有别的数字能这样与 { $any } 配对。
       *[other] 只有 { $kept } 做得到。
    }
    .result = { $most ->
        [0] 所以 { mark-name } 处不会有 { $any }：把 { $lone-count ->
            [1] 它
           *[other] 它们
        }
       *[other] 把其他数字全部
    } { $kind ->
        [whisper] 从线上各格删去。
       *[other] 从每个这种标记两侧的格中删去。
    }
    .child-look = 看看标出的格子和它们的标记。{ $any } 找得到伙伴吗？
    .child-why = 在那里，没有哪个数能和 { $any } 配成一对。
    .expert = { mark-name } 处没有 { $any }

technique-mark-single = 标记排除
    .idea = 如果标记另一侧的格填不了任何能配对的数，某个数字就不能填在这个标记旁。有时这使它在一行、一列或一宫里只剩一个位置。
mark-single =
    .look = 在 { $house }，{ $digit } 能填在哪里？
    .why = { $blocked } { $marks } 于是只剩 { $cell }。
    .child-look = 看看 { $house }。{ $digit } 能放在哪里？
    .child-why = { $blocked } 放在加粗的标记旁边，它就找不到伙伴。只剩一个格子了。
    .expert = { $house } 的 { $digit }，在 { $marks } 无法配对
no-partner = 不能在 { $here }：{ $tie }，而 { $partners-count ->
        [0] 那里没有数字能与 { $wanted } 配对。
       *[other] { $there } 不能是 { $partners }。
    }
    .expert = { $here }

technique-required-digit = 必含数字
    .idea = 如果一个标记还允许的每个数对都含有同一个数字，这两格中就必有一格是它，同时看得见这两格的格不能是它。
required-digit =
    .look = { $tie }。它们只能填 { $pairs }。
    .why = { $pairs-count ->
        [1] 这要用到 { $required }
       *[other] 每个数对都含有 { $required }
    }，所以同时看得见这两格的格不能填 { $required-count ->
        [1] 它
       *[other] 其中任何一个
    }。
    .expert = { $tie }: { $pairs }，必含 { $required }

technique-blocked-pair = 受阻数对
    .idea = 一个数对即使符合标记，也可能因为妨碍同行、同列或同宫的其他格而不成立。
blocked-pair =
    .look = { $tie }。可能的数对有 { $pairs }（{ $a } 在前）。每一对都给其他格留了余地吗？
    .why = { $reasons } 不在剩余任何数对里的候选数可以删去。
    .expert = { $tie }: { $pairs }; { $reasons }
pair-empties = 填 { $pair } 会使 { $emptied } 没有候选数。
    .expert = { $pair } 使 { $emptied } 无数可填
pair-leaves-out = 在 { $house }，{ $needed } 只能填在这两格，所以数对必须含有它。
    .expert = { $house } 需要 { $needed }

technique-mark-run = 连串标记
    .idea = 连成一串的标记互相制约。列出整串不重复的所有填法，哪种填法都用不到的候选数可以删去。
filling-list = { $amount ->
        [few] { $fillings-count ->
            [0] 没有符合的填法。
            [1] 只有一种填法符合：{ $fillings }。
           *[other] 只有这些填法符合：{ $fillings }。
        }
       *[many] 符合的填法太多，不便列出，可逐个试候选数：有些是填不完的。
    }
filling-notation = { $amount ->
        [few] { $cells } = { $fillings }
       *[many] { $cells }
    }
mark-run =
    .look = 标记把 { $cells } 连在一起。按这个顺序，怎样填才不重复？
    .why = { filling-list }
    .expert = { filling-notation }
mark-run-digit =
    .look = { mark-run.look }
    .why = { filling-list } 每种填法里，{ $required } 都在 { $holders-count ->
        [1] { $holders }，所以看得见它的格
       *[other] { $holders } 之一，所以同时看得见这些格的格
    } 不能是 { $required }。
    .expert = { filling-notation }，必含 { $required }
mark-walk =
    .name = 沿标记试填
    .look = 在 { $house }，标记把 { $cells } 连在一起。逐个试 { $start } 的候选数，沿着标记往下填，不能重复。
    .why = { filling-list }
    .child-look = 看看 { $house } 里标出的格子。在第一个格子里试一个数，再顺着标记往下走。能走到头吗？
    .child-why = 只有 { $fillings } 行得通。
    .expert = { filling-notation }
mark-walk-offsets =
    .name = { mark-walk.name }
    .look = 在 { $house }，标记把 { $cells } 连在一起。设其中最小的 { $lowest } 为 x。
    .why = 沿着标记往下推：{ $terms }。{ line }要使 x + { $span } 不超出范围，x { $most ->
        [1] 只能是 1。
       *[other] 至多是 { $most }{ $ruled-out ->
            [0] 。
           *[other] ，而且只有 x = { $starts } 时，每格得到的才都是它的候选数。
        }
    } 所以它们依次是 { $fillings }。
    .child-look = { mark-walk.child-look }
    .child-why = { mark-walk.child-why }
    .expert = { filling-notation }
offset = { $cell } 是 x + { $offset }

technique-knock-on = 连锁反应
    .idea = 一个数字会限制不等号和标记另一侧的格，那些格又限制各自的邻格。如果结果是某格无数可填，或某个数字无处可放，最初的数字就是错的。

technique-wider-knock-on = 扩展连锁反应
    .idea = 一个数字还会限制它看得见的格，进而影响那些格所在的标记、线与和。如果几步之后某格无数可填，或某个数字无处可放，最初的数字就是错的。
knock-on =
    .look = 如果 { $here } 填 { $tried }，周围的格会怎样？
    .why = { $losses } { $ending }
    .expert = { $here }={ $tried } 得 { $losses }，{ $ending }
knock-across = { $tie }，所以 { $results }。
    .expert = { $results }
knock-result = { $left-count ->
        [0] { $cell } 将无数可填
       *[other] { $cell } 将是 { $left }
    }
    .expert = { $cell }={"{"}{ $left }{"}"}
knock-seen = { $cells } 看得见 { $from }，所以会失去 { $lost }{ $only-count ->
        [0] 。
       *[other] ，于是 { $only }。
    }
    .expert = { $cells }<>{ $lost }
knock-empties = { $cell } 将没有候选数。
    .expert = 使 { $cell } 无数可填
knock-leaves-out = { $needed } 在 { $house } 只能填在 { $places }，这样它就没有位置了。
    .expert = 使 { $house } 没有 { $needed }

technique-house-fillings = 枚举填法
    .idea = 列出整个宫、行或列满足其中所有不等号和标记的填法。哪种填法都用不到的候选数可以删去。
house-fillings =
    .look = { $house } 的空格（{ $cells }）怎样填，才能满足它们之间所有的不等号和标记？
    .why = { filling-list }
    .expert = { $house }: { filling-notation }

technique-parity = 奇偶性
    .idea = 差与和决定了哪些格可以是奇数，而每行、每列、每宫需要的奇数个数是固定的。
parity =
    .look = { $house } 还需要 { $needed } 个奇数。
    .why = { $shares-count ->
        [0] 那里的其他格都不能是奇数
        [1] { $shares }
       *[other] { $shares }，合计 { $bound ->
            [most] 至多 { $total } 个
            [least] 至少 { $total } 个
            [never] 不会是 { $total } 个
           *[exactly] { $total } 个
        }
    }，所以 { $odd-count ->
        [0] { parity-even }
       *[other] { $odd } 必是奇数 { $even-count ->
            [0] {""}
           *[other] ，{ $even } 必是偶数
        }
    }。
    .expert = { $house } 需要 { $needed } 个奇数
parity-even = { $even } 必是偶数
parity-pairs = { $pairs ->
        [1] 奇数标记两侧的那一对占一个
       *[other] 奇数标记两侧的 { $pairs } 对各占一个
    }
parity-share = { $cells } 占 { $ways ->
        [1] { $least }
       *[other] { $least } 或 { $most }
    } 个
