### Machine-translated from English, and not yet checked by a native speaker.

topic-orders = 偏序
goal-orders = 判断宫里哪些格可以比较，认识什么是偏序。
orders-term = 如果沿不等号能从 a 一路往下走到 b，就记作 a > b。若 a > b 且 b > c，则 a > c；在能填的宫里，a > a 永不成立。具有这两条性质的关系叫作偏序。
orders-term-comparable = 在这个序里，如果两格中有一格大于另一格，就说它们可比。两两可比的格构成一条链。整个就是一条链的序叫作全序。
orders-task = 它们可比吗？
orders-which = { $a } 和 { $b } 哪个大？给出一条链，或用两种填法说明哪个大都有可能。
orders-comparable = { $chain } 是一条链，所以在每种填法里 { $high } 都大于 { $low }。
orders-incomparable = 没有链连接 { $a } 和 { $b }，所以它们不可比。图中 { $a } 较大。在逐行写出的填法 { $other } 里，{ $b } 较大。
orders-bound-task = 最小多少，最大多少？
orders-bound = { $cell } 最小可以是几？最大呢？
orders-bounds = 在序里比它小的有 { $below } 格，比它大的有 { $above } 格。所以它至少是 { $below } + 1 = { $least }，至多是 { $count } − { $above } = { $most }。
orders-slip = 一位同学说：“{ $a } 和 { $b } 之间没有不等号，所以哪个大都可以。”为什么不对？
orders-why = 填好的宫里，各数是全序的。为什么它的不等号只构成偏序？
orders-because = 不等号只比较相邻的格，所以丢掉了全序的一部分。链能找回一些。没有链相连的两格仍然不可比，所以一个宫才会有好几种填法。
orders-divisors = 在 1、2、3、4、6、12 中，如果 a 是 b 的倍数且比 b 大，就把 a 放在 b 上方。这是偏序吗？哪些数对不可比？找一个 2x3 的宫，使它的不等号构成同样的序。
orders-divisors-answer = 是：倍数的倍数还是倍数，而且没有数比自己大。2 和 3、3 和 4、4 和 6 不可比。上行写 1、2、4，下行写 3、6、12：每个不等号的开口都朝右或朝下。
topic-shidoku = 一共有多少道题？
goal-shidoku = 像 Burgers、Smith 和 Varga 那样，数出 4x4 盘面上所有的数比数独题。
shidoku-term = 四宫数独就是 4x4 的数独。先填好一个，在每个 2x2 宫的相邻格之间标上不等号，再把数字擦掉。只有剩下的恰好有一个解，它才是一道数比数独题。
shidoku-classes = 把宫旋转或翻折，线性扩张的个数不变。由此 2x2 的宫分成三类，看与 1 成对角的数就能区分。
shidoku-class = 第 { $class } 类：1 的对角是 { $opposite }。线性扩张：{ $count } 种。
shidoku-class-task = 它是哪一类？
shidoku-solve-task = 它是一道题吗？
shidoku-solve = 说出每个宫的类别，再找出所有的解。
shidoku-solutions = 类别：{ $classes }。{ $count ->
        [1] 只有一个解：是一道题。
       *[other] 有 { $count } 个解，图中是其中之一：不是题。
    }
shidoku-why = 一个盘面的宫全是第 II 类。为什么它的不等号一定确定不了它？第 III 类呢？
shidoku-because = 在第 II 类里，2 和 3 成对角，没有不等号比较它们。把所有的 2 和 3 对调：盘面仍是四宫数独，不等号都不变。这就有了两个解。在第 III 类里，可以对调 1 和 2，或 3 和 4，或两者都调，所以有四个解。
shidoku-slip = 一位同学说：“每个终盘都有自己的不等号，所以题数和终盘数一样多。”为什么不对？
shidoku-slip-answer = 两个终盘的不等号可能相同。这样的不等号不止一个解，根本不是题。
shidoku-grids = 四宫数独的终盘有多少个？先数左上宫依次为 1、2、3、4 的。
shidoku-grids-answer = 这时右上宫有 4 种填法，左下宫也有 4 种。这 16 种里，有 { $fixed } 种能填出最后一宫。第一宫有 24 种写法，所以共有 24 × { $fixed } = { $grids } 个终盘。
shidoku-puzzles = 四宫数比数独一共有多少道题？按各宫的类别给终盘分类，再去掉不等号确定不了的。
shidoku-type = ({ $classes }) 型 { $grids } 个
shidoku-puzzles-answer = 宫的类别只取决于哪些数字互为对角。在刚才数出的 { $fixed } 个终盘里，有 { $alike } 个的四个宫对角数对都相同。给这样的终盘重新命名数字有 24 种方法，其中 8 种使各宫全是第 I 类，8 种全是第 II 类，8 种全是第 III 类。所以不等号确定不了的有：{ $several }。像论文那样逐一检查其余终盘，可知它们都能确定：{ $unique }。所以共有 { $grids } − { $shared } = { $puzzles } 道题。
topic-pairs = 哪些数对合适？
goal-pairs = 找出差一定的所有数对，并利用较大的差来确定格里的数。
pairs-term = 一条格带是一行的一部分，所以各格是 1 到 9 中不同的数字。两格之间的数是它们的差，它不说明哪一边大。
pairs-example = 差是 7 的数对只有 1 和 8、2 和 9，每对都可以左右对调。
pairs-task = 找规律
pairs-count = 差是 6 的数对有几对？差是 2 呢？差是 d 呢？
pairs-counted = 3 对、7 对和 9 − d 对。较小的数可以是 1 到 9 − d 中的任何一个，较大的数随之确定。
pairs-middle = 哪些数字不可能在差 5 的旁边？差 7 呢？差 d 呢？
pairs-middle-answer = 差 5 旁边不能是 5；差 7 旁边不能是 3 到 7。一个数字需要比它大 d 或小 d 的搭档，所以 10 − d 到 d 的数字没有搭档。小于 5 的差排除不了任何数字。
strip-task = 找出格带的所有填法
strip-fill = 找出所有填法，或说明填不出来。
strip-ways = { $count ->
        [0] 填不出来。中间的数需要两边各有一个搭档，一个比它大，一个比它小，而 1 到 9 的范围不够。
        [1] 只有一种：{ $ways }。
       *[other] 有 { $count } 种：{ $ways }。
    }
pairs-slip = 一位同学说：“两个差都是 5，所以这样填是对的。”为什么不对？能改对吗？
pairs-slip-answer = 一行里不能有两个 2。所以一端必须比中间大 5，另一端比中间小 5，两端就相差 10。这条格带填不出来。
pairs-mirror = 取一个终盘，把每个数字 d 换成 10 − d。各个差会怎样？这对出题意味着什么？
pairs-mirror-answer = 差都不变：(10 − a) − (10 − b) = b − a。新的盘面也是数独，所以只靠差总是至少有两个解。题目需要一个不是 5 的已知数，或一个说明哪边大的标记。
pairs-row = 填一整行，使从左起的差依次为 8、7、6、5、4、3、2、1。说明你找全了所有填法。
pairs-row-answer = { $ways }。差 8 需要 1 和 9。无论从哪一个继续，下一个差都只能得到一个还没用过的数字。这两行互为镜像：d 与 10 − d。
topic-duplex = 双重差数独
goal-duplex = 读懂 Henry Kwok 的双重差数独的标记，并根据它们允许的数对来推理。
duplex-term = 双重差数独不需要已知数。两格之间的数是它们的差；差是 1 时还带一个不等号，开口朝向较大的格。格带是一行的一部分，所以数字不能重复。
duplex-down = 左边大 1
duplex-up = 左边小 1
duplex-plain = 哪边大都可以
argue-heading = 数对推理
argue-term = 同一行的两个标记争用同样的九个数字。列出各自的数对，只留下能同时成立的。每种选法都用到的数字，一定在这四格里，不会在这一行的别处。
argue-task = 用数对来推理
argue-ask = 哪些数对能同时成立？哪些数字一定在这四格里？
argue-pairs = 标记 { $first } 允许 { $left }。标记 { $second } 允许 { $right }。
argue-answer = { $count ->
        [0] 每种选法都有重复的数字，所以一行里这两个标记不可能分开：它们必须共用一格。
       *[other] 能同时成立的：{ $together }。这一行的其他格不能是 { $taken }。
    }
duplex-slip = 一位同学填好了这条格带。哪个标记不成立？改一个数字把它改对。
duplex-slip-answer = 不等号开口朝左，所以左格比 4 大 1，而不是小 1。它是 5。
duplex-why = 只靠差，一个解总伴随着它的镜像。为什么一个带不等号的 1 就足以二选一？
duplex-because = 第二个解是把每个 d 换成 10 − d 得到的。这样差都不变，不等号却都反了过来。所以两个盘面中只有一个符合那个不等号。
duplex-four = 一行里有四个互不共格的标记，差都相同。这个差可能是几？
duplex-four-answer = 1、2、4 和 5。把相差 d 的数字连成串。d 为 3 时，各串是 1–4–7、2–5–8 和 3–6–9，每串只能取出一对。d 为 4 时，各串是 1–5–9、2–6、3–7 和 4–8，能取出四对。d 从 6 起，数对至多只有三对。
