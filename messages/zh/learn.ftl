### Machine-translated from English, and not yet checked by a native speaker.

## 屏幕上的课程

card-idea = 思路
card-idea-named = 思路：{ $name }
card-spotting = 怎样发现它
card-picture = 这张卡片的图
card-empty = 空
card-meet = 认识四个朋友：{ $names }。指一指，说出它们的名字。
card-find = 点出所有的{ $name }。
card-house = 快乐的一{ house-sort }里，每种正好一个，顺序随便。
card-missing = 这是一{ house-sort }，每种都要有一个。少了谁？
card-twins = 两个一样的叫双胞胎。点出这一{ house-sort }里的双胞胎。
card-check = 看看每一行、每一列、每一宫。把所有有双胞胎的都点出来。
card-difference = 这两个数相差多少？
card-cycle = 这个宫能填出来，还是它的不等号构成了环？
card-hasse = 在纸上画出它的哈斯图，并圈出极小格。
topic-whole-grid = 一整盘
goal-whole-grid = 现在来填一整盘。每行、每列、每宫都要每种一个。
quiz-other-one = 那个是{ $name }。
quiz-there-already = 看：这一{ house-sort }已经有{ $name }了。
quiz-no-twin = 这里只有一个{ $name }。找两个一样的。
quiz-no-twin-in-grid = 那个{ $name }在它的行、列、宫里都没有双胞胎。
quiz-it-is-right = 没有双胞胎
quiz-look-again = 再看看第 { $row } 行。
quiz-other-difference = { $low } + { $jumps } 是 { $reached }，不是 { $high }。数一数从 { $low } 到 { $high } 跳了几步。
quiz-other-partner = { $high } − { $low } 是 { $found }，不是 { $difference }。
quiz-can-be-filled = 能填出来
quiz-has-cycle = 有环
quiz-try-filling = 试一试：在比所有邻格都小的格里写 1，再写 2，一直写到写不下去。
quiz-try-walking = 试一试：不断走向更小的格。你会回到起点吗？

## 练习

drill-place = 用{ $name }填一格。
    .child = 找一个你能确定的空格，把它填上。
drill-remove = 找一个{ $name }。标出构成它的格，并划掉它删去的候选数。
    .child = 标出有用的格子，划掉不可能的。
drill-no-conclusion = 先标出构成结构的格，再划掉它删去的一个候选数。
drill-no-placement = 先填一格。
    .child = 先填一个格子。
drill-no-removal = 对，就是这个结构。现在划掉它删去的候选数。
drill-hint-digits = 想一想 { $digits } 能放在哪里。
drill-hint-cell = 试试黄色的那一格。
    .child = 试试亮起来的那一格。
drill-hint-pattern = 黄色的格构成这个结构。它能删去什么？
drill-twin-in-house = { $cell } 不能是 { $digit }：{ $house }的 { $twin } 已经是它了。
    .child = 不在那里。看：{ $house }已经有{ $digit }了。
drill-no-pattern = 现在标出让你确定这一点的那些格。
drill-right = { $more ->
        [0] 对了。
       *[other] 对了。同一个结构还能删去 { $more } 个候选数。
    }
    .child = 对啦！真棒。
drill-right-own-chain = 对。这是你自己找到的链，它成立。
drill-pattern-short = 你划掉的确实可以删去，但证明它的结构还需要 { $count } 格。
drill-pattern-idle = 你划掉的确实可以删去，但 { $cells } 这 { $count } 格不属于证明它的结构。
drill-other-idea = 这个结论成立，但用的不是{ $name }。你能找到用这个技巧的地方吗？
    .child = 没错！不过今天的方法用在另一个格子上。你能找到吗？
drill-filled = { $cell } 已经填好了。
drill-twin = { $digit } 不能填在 { $cell }：这一格看得见 { $twin } 的 { $digit }。
    .child = 不在那里。看看标出的格子：那里已经有{ $digit }了。
drill-no-candidate = { $digit } 不是 { $cell } 的候选数。
    .child = 那个格子不能是{ $digit }。
drill-other-digits = 还不能确定是 { $digit }：{ $cell } 也可能是 { $others }。
    .child = 还不行。那个格子也可能是{ $others }。
drill-other-places = 现在还不能确定：{ $places }。
    .child = 还不行。看看标出的格子：{ $digit }也可以放在那里。
drill-place-in = { $house }的 { $digit } 可以在 { $cell }
drill-nothing-forced = 你标出的格对 { $cell } 的 { $digit } 没有任何限制。检查一下结构的位置或候选数是否有落在这些格之外的。
drill-way-to-keep = 推不出这一点：如果 { $way }，{ $cell } 仍然可以是 { $digit }。
    .child = 还不行。那个格子仍然可能是{ $digit }。
drill-holds = { $cell } 是 { $digit }
drill-unfit = 这不是可以使用 { $id } 的局面
drill-claim-outside = 答案中有 { $size }x{ $size } 盘面没有的格或数字
unit-has-no-drills = “{ $title }”这一课讲的不是某一个技巧，所以没有练习

## 如何发现每个技巧

spot-unique-missing-candidate = 找最满的行、列或宫。如果它只剩一个空格，就按顺序数一遍，找出缺少的那一个。
    .child = 找一找只空着一格的一排或一个宫。少了哪一个？
spot-hidden-single = 选一个盘面上已经出现很多次的数字。在还缺它的宫里，划掉已经有它的行和列，看是否只剩一格。然后用同样的方法看行和列。
    .child = 选一个已经出现很多次的。找一个还没有它的宫。它还能放在哪里？
spot-naked-single = 看较满的行与较满的列相交的格。数一数它所在的行、列、宫已经有了哪些。
    .child = 选一个空格。横着看，竖着看，再看它的宫。哪一个没有看到？
spot-pointing = 当一个数字在某宫只剩两三格时，看它们是否在同一行或同一列。如果是，就沿着这条线看到宫外。
spot-claiming = 沿一行或一列看一个数字。如果它的位置都在同一宫内，就看这个宫的其余各格。
spot-naked-pair = 只看有两个候选数的格。遇到两格相同时，看它们是否同行、同列或同宫。
spot-hidden-pair = 在一行、列或宫里，记下只有两个位置的数字。找位置相同的两个数字，不管那两格还有多少别的候选数。
spot-naked-triple = 在一行、列或宫里，看有两三个候选数的格。找合起来只用到三个数字的三格；每格不必三个都有。
spot-hidden-triple = 试试空格多的行、列或宫。列出只有两三个位置的数字，找都局限在同样三格里的三个。
spot-x-wing = 突出显示一个数字。找出它只有两个位置的各行，看其中两行是否构成矩形。再对列做同样的事。
spot-skyscraper = 突出显示一个数字，找有一个角没对齐的 X-Wing。没对齐的那两个角才是关键。
spot-two-string-kite = 突出显示一个数字。找各只有两个位置的一行和一列，看它们是否各有一端在同一宫。然后看另外两端相交的格。
spot-xy-wing = 从有两个候选数的格出发。在它看得见的双候选数格中，找分别含有它的一个数字、且第三个数字相同的两格。
spot-w-wing = 找候选数相同、彼此看不见的两个双候选数格。对其中任一数字，找它只有两个位置、且各看得见其中一格的行、列或宫。
spot-x-chain = 突出显示一个数字，凡是它只有两个位置的地方就连起来。找端点互相看得见的连线，一条接一条走下去。
spot-xy-chain = 从有两个候选数的格出发，假设它不是其中一个。在这样的格之间一格格推下去，每当那个数字出现就停下来看看。
spot-minimal-cell = 找所有不等号的尖都指向它的格。如果宫里只有这一个这样的格，它就是最小的数字。
spot-maximal-cell = 找所有不等号的开口都朝向它的格。如果宫里只有这一个这样的格，它就是最大的数字。
spot-difference-pair = 从最大的差开始，因为它允许的数对最少；也看已填格旁边的标记。列出符合的数对。
spot-required-digit = 找只剩两三个数对的标记，看是否有一个数字出现在所有数对里。
spot-mark-run = 找同一行、列或宫里由标记连起来的三格或更多格。在一端逐个试数字，顺着推下去。
spot-sum-last-cell = 每填一个数字，就看它所在的笼。如果只剩一格，就做减法。
spot-single-combination = 找相对于格数来说特别小或特别大的和。
spot-rule-of-45 = 找被笼盖得只差一格、或只多出一格的行、列或宫。边上和角上最容易找到。
spot-rule-of-45-several = 从边上往里，加上第二、第三行或列，留意只剩一格或只多出一格的时候。
spot-sum-range = 看和接近最小或最大可能值的笼。把除一格以外的格都取极端值，看那一格还剩多少。
spot-sum-combinations = 小笼里的格每少一个候选数，就回头再看这个笼。在两格的笼里，与它配对的数也要去掉。
spot-sum-digit = 写出组合很少的笼的全部组合。找每个组合都有的数字，再看那些看得见它所有位置的格。
spot-hidden-cage = 即使剩下两三格，也用 45 法则。它们的和特别小或特别大时最有用。
spot-cage-split = 当 45 法则剩下的格都属于同一个笼时，用笼的和减去它们的和。
spot-innies-less-outies = 找剩下一格、又多出一格的行、列或宫。两格的差很大时，两格都会受到限制。

## 技巧没有单独说明时，用它所属类别的说明

spot-subsets = 每次看一行、列或宫。看候选数最少的格，以及位置最少的数字。
spot-direct = 当一个数字在某行、列或宫只剩两个位置时，看附近是否有结构能排除其中一个。
spot-restrictions = 首先，从每个有标记的格里划掉类型不符的数字。
spot-moves = 当一个数字在某行、列或宫有两三个位置时，找看得见所有这些位置的格，棋步也要算上。
spot-signs = 从还没填的最小和最大数字入手，也看方向一致的最长一串不等号。
spot-marks = 列出每个标记还允许的数对，从最少的开始。再看每个数对会对周围的格有什么影响。
spot-fillings = 选空格少而标记多的行、列或宫，列出所有填法。
spot-sums = 从组合最少的和入手，再与同一行、列或宫里的其他和对照。
spot-lines = 从最长的线和最极端的提示入手，看哪些数字不可能放在上面。
spot-leftovers = 在盘面上画一条与区域边界大致吻合的线。比较两侧各自突出的格。
spot-fish = 突出显示一个数字，只看它位置少的各行。看它们是否局限在同样多的列里。再把行列对调。
spot-finned-fish = 找因为多出一两个位置而不成立的鱼。如果多出的位置都在同一宫，它在这个宫里仍然有效。
spot-wings = 看有两三个候选数的格，找互相看得见、合起来用到的数字又很少的几格。
spot-single-digit = 突出显示一个数字，凡是它只有两个位置的地方就连起来。找端点互相看得见的两条连线。
spot-colouring = 选一个在很多行、列、宫里都只有两个位置的数字，交替涂色。留意同时看得见两种颜色的格，或互相看得见的同色格。
spot-uniqueness = 找反复出现的同样两个候选数，尤其是在跨两个宫的矩形的四角上。
spot-exclusion = 找同时看得见好几个双候选数格的几格，列出它们的填法。
spot-almost-locked-sets = 在一行、列或宫里，找数字个数比格数多一的几格。再找与它有两个共同数字的另一组。
spot-exotic = 这些结构体现在最难的题的已知数里：少数几个数字集中在同样的行和列，而其他行列没有它们。
spot-chains = 标出所有双候选数格和只有两个位置的数字。假设一端不成立，顺着这些联系推下去，并不断看两端都能删去什么。
spot-cycles = 顺着双候选数格和只有两个位置的数字组成的链推下去，留意它何时回到起点。
spot-forcing-chains = 选一个选择很少、而每种选择都能推出很多的格或数字。逐一推下去，记下它们的共同结论。
spot-trial = 留到最后再用。选一个能一下子确定很多格的候选数，用铅笔推。
spot-contradiction = 找没有候选数的格、没有位置的数字，或在同一行、列、宫里出现两次的数字。

## 目录

family-name = { $family ->
        [singles] 唯一数
        [locked-candidates] 区块
        [subsets] 数对、三数组和四数组
        [direct] 直接出数的结构
        [restrictions] 奇偶格
        [moves] 棋步
        [signs] 不等号
        [marks] 差与圆点
        [fillings] 填法
        [sums] 笼与和
        [lines] 线
        [leftovers] 割补
        [fish] 鱼
        [finned-fish] 带鳍鱼
        [wings] 翼
        [single-digit] 单数字结构
        [colouring] 染色
        [uniqueness] 唯一性
        [exclusion] 排除
        [almost-locked-sets] 待定数组
        [exotic] 罕见结构
        [chains] 链
        [cycles] 环
        [forcing-chains] 强制链
        [trial] 试数
       *[contradiction] 矛盾
    }
