### Machine-translated from English, and not yet checked by a native speaker.

technique-even-or-odd = 奇偶格
    .idea = 标为偶数的格填偶数，标为奇数的格填奇数。
even-or-odd =
    .look = { $cells } 标为{ parity-word }。
    .why = 所以 { $cells-count ->
        [1] 它
       *[other] 它们
    } 只能是 { $kept }。
    .child-look = 看看 { $cells }。{ $parity ->
        [even] 灰色方块
       *[odd] 灰色圆圈
    } 表示这个数是{ parity-word }。哪些数是{ parity-word }？
    .child-why = 只有 { $kept }。
    .expert = { $cells } 为{ parity-word }
parity-word = { $parity ->
        [even] 偶数
       *[odd] 奇数
    }
broken-parity =
    .look = { $marked } 标为{ parity-word }。
    .why = 但它是 { $value }，所以这不可能。
    .child-look = 看看标出的格子。它的数必须是{ parity-word }。是不是呢？
    .child-why = 不是，它是 { $value }。所以这里不对。
    .expert = { $marked }={ $value } 不是{ parity-word }
seen-by = { $piece ->
        [king] 相隔一个王步
        [cage] 在同一个笼里
        [renban] 在同一条连数线上
       *[knight] 相隔一个马步
    }
seen-from = { $piece ->
        [king] 与它相隔一个王步
        [cage] 与它在同一个笼里
        [renban] 与它在同一条连数线上
       *[knight] 与它相隔一个马步
    }

technique-common-peer = 共同影响格
    .idea = 每个数字在每行、每列、每宫都要出现。如果一格看得见它在那里的所有位置（有些是通过笼、线或棋步），这一格就不能是它。
common-peer =
    .look = 在 { $house }，{ $locked } 只能填在 { $places }。
    .why = 无论其中哪一格是 { $locked }，{ $targets } 都看得见它。
    .expert = { $house } 的 { $locked } 在 { $places }
clash-apart =
    .look = { $cells } 都是 { $twice }，而它们{ seen-by }。
    .why = 这样的两格必须不同，所以这不可能。
    .child-look = 看看标出的两个格子。它们{ seen-by }。它们不一样吗？
    .child-why = 不，两个都是 { $twice }。所以这里不对。
    .expert = { $twice } 在 { $cells }，{ seen-by }
move-holds = { $peer } 的 { $digit } { seen-from }
    .child = 有个 { $digit } { seen-from }
blocker-by-move = { $cell }（{ seen-by }）
answer-seen-by-move = { $cell } 不能是 { $digit }，因为 { $peer } 的 { $digit } { seen-from }。
    .child = 有个 { $digit } { seen-from }。所以 { child-answered } 不是 { $digit }。
term-sees-also = 两格在同一行、同一列或同一宫，或者 { $ways }，就说它们互相“看得见”。
