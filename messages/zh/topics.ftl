### Machine-translated from English, and not yet checked by a native speaker.

topic-revision = 综合运用
goal-revision = 自己选择合适的步骤，解完整道题。
block-rule = 有 n 格的宫要填入 1 到 n 各一次。不等号的开口朝向较大的格，尖端指向较小的格。一种填法就是写入各数，使每个不等号都成立。r1c2 是第 1 行第 2 列的格。
block-slip = 一位同学填好了这个宫。哪个不等号不成立？交换两个数把它改对。
block-slip-answer = { $high } 必须大于 { $low }。把这两个数交换。
topic-cycles = 环
goal-cycles = 根据不等号判断一个宫能不能填。
cycle-term = 环是这样一条路径：每一步都走向更小的格，最后却回到了起点。
cycle-task = 填出来，或找出环
cycle-found = { $path } > { $start }。没有哪一格比自己大，所以这个宫填不出来。
cycle-none = 没有环。这是一种填法。
cycle-why = 一个宫没有环。为什么它一定有极小格？为什么它一定能填？
cycle-because = 从任意一格出发，不断走向更小的邻格。没有环就不会两次经过同一格，所以一定会停下，而停下的地方就是极小格。在那里写 1，然后不再管它。剩下的部分也没有环，所以又有一个极小格可以写 2，依此类推。
cycle-count-small = 2x2 的宫有 4 个不等号，所以有 16 种排法。其中有多少种能填？
cycle-counted-small = { $small } 种。环只能绕宫一圈，顺时针或逆时针：16 − 2 = { $small }。
cycle-count = 2x3 的宫有 7 个不等号，所以有 128 种排法。有多少种能填？分别数一数左边方块有环、右边方块有环和两边都有环的排法。
cycle-counted = 左边方块的环有 2 个方向，其余 3 个不等号任意：2 × 8 = 16 种。右边也一样，两边都有环的有 2 种。绕外圈的环不会增加新的排法，因为中间的不等号必定使某一个方块成环。剩下 128 − (16 + 16 − 2) = { $medium } 种。对于 3x3 的宫，4096 种排法中有 { $large } 种能填。
topic-hasse = 哈斯图
goal-hasse = 画出一个宫的不等号所构成的偏序。
hasse-term = 哈斯图是偏序的图示。每一格画在比它小的格的上方，每个不等号画一条线。能由别的线推出的线不画：a > b 和 b > c 已经说明 a > c。
hasse-task = 画图
hasse-draw = 在这里画出它的哈斯图，并圈出极小格。
hasse-extremes = 极小格，即 1 可能的位置：{ $minimal }。极大格，即 { $top } 可能的位置：{ $maximal }。
hasse-slip = 一位同学说：“{ $cell } 比 { $above } 小，所以它是极小格。”为什么不对？
hasse-slip-answer = 极小格比它所有的邻格都小，而 { $cell } 大于 { $below }。
hasse-why = 只有一种填法的宫，哈斯图是什么样的？
hasse-because = 是从上到下的一条线。其他的图总会在某一刻同时出现两个极小格，下一个数填在哪一个里都可以。
hasse-count = 只有一种填法的 2x2 宫有多少个？2x3 的呢？3x3 的呢？
hasse-counted = 哈斯图是一条线，所以从 1 起的各数沿着相邻的格连成一条蛇，每条蛇对应一个宫。从每个起点数一数蛇的条数：2x2 有 { $small } 条，2x3 有 { $medium } 条，3x3 有 { $large } 条。
topic-fillings = 线性扩张
goal-fillings = 数出一个宫的填法，也就是它的偏序的线性扩张。
fillings-term = 一种填法把所有的格从小到大排成一列，并保留不等号的偏序里原有的每个大小关系。这样的排列叫作线性扩张。
fillings-method = 1 要填在极小格里。逐个去试；再在剩下的格里对 2 做同样的事。这里 1 有两个位置，2 占另一个。3 也有两个位置，所以共有四种填法。
fillings-task = 数一数线性扩张
fillings-list = 逐行把它们列出来。一共有几种？
fillings-listed = 线性扩张：{ $count } 种。逐行写出：{ $list }。
fillings-why = 2x2 的宫有 16 种不等号排法。它们的填法数加起来是多少？
fillings-because = 1 到 4 的每一种写法都恰好符合一种排法，所以总数是 4 × 3 × 2 × 1 = 24。其中，{ $tally }。
fillings-tally = { $blocks } 种排法各有 { $fillings } 种填法
fillings-most = 在 2x3 的宫里放上不等号，使它的线性扩张尽量多。对于 3x3，你会怎么试？
fillings-most-answer = 能比较的格越少，填法就越多。所以把极小格（阴影）和极大格排成棋盘状：这样任何链都不超过两格。由此 2x2 有 { $small } 种线性扩张，2x3 有 { $medium } 种，3x3 有 { $large } 种；把所有的宫都数一遍可知，没有更多的了。
topic-subtraction = 差
goal-subtraction = 会求差，也会找出差一定的两个数。
subtraction-rule = 格里填 1 到 { $size } 的数。两格之间的数是它们的差，即大数减小数。大数在哪一边都可以。
subtraction-find = 求差
subtraction-blank = { "\u000A" }____ − ____ = ____
subtraction-complete = 空格里可以填什么？
subtraction-both-ways = 往上数，也往下数。有时两边都有答案。
subtraction-partners = { $count ->
        [1] { $low }
       *[other] { $low } 或 { $high }
    }
subtraction-pairs = 列出所有数对
subtraction-list = 哪些数对的差是 { $difference }？
subtraction-listed = 差是 { $difference }：{ $pairs }。
subtraction-slip = 一位同学数了 { $counted }，写下差是 { $high }。错在哪里？
subtraction-slip-answer = 要数从 { $low } 到 { $high } 跳了几步，而不是有几个数：{ $high } − { $low } = { $difference }。
topic-combinations = 笼的组合，1 到 { $size }
combinations-reading = 怎样查表
combinations-how = 先找格数，再找和。每一组是用不同数字凑出这个和的一种方法：13 表示 1 + 3。★ 表示只有一种凑法。全部 { $size } 个数字之和是 { $total }。
combinations-cells = { $count } 格
