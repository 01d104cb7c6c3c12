### Machine-translated from English, and not yet checked by a native speaker.

technique-skyscraper = 摩天楼
    .idea = 某个数字在两行里各只有两个位置，且两行各有一个位置在同一列。那么另外两个位置中必有一个是它。行列互换也成立。

technique-two-string-kite = 双线风筝
    .idea = 某个数字在一行和一列里各只有两个位置，且两者各有一个位置在同一宫。那么另外两个位置中必有一个是它。

technique-turbot-fish = 多宝鱼
    .idea = 某个数字在两个行、列或宫里各只有两个位置，且两者各有一个位置不能同时是它。那么另外两个位置中必有一个是它。
    .differs = 摩天楼和双线风筝也是多宝鱼，会先按各自的名称寻找。
turbot =
    .look = 在 { $one }，{ $x } 只能填在 { $a } 或 { $b }。在 { $two }，它只能填在 { $c } 或 { $d }。
    .why = { $b } 和 { $c } 同在 { $joint }，不能都是 { $x }。所以 { $a } 或 { $d } 是 { $x }，同时看得见这两格的格就不能是它。
    .expert = { $chain }

technique-empty-rectangle = 空矩形
    .idea = 如果某个数字在一宫里的位置都落在一行和一列上，它不在其中一条线上，就必在另一条上。
empty-rectangle =
    .look = 在 { $box }，{ $x } 的位置都在 { $entry } 或 { $exit } 上。在 { $line }，{ $x } 只能填在 { $near } 或 { $far }。
    .why = 若 { $near } 是 { $x }，该 { $box-kind } 的 { $x } 就不能在 { $entry }，只能在 { $exit }；否则 { $far } 是 { $x }。无论哪种情况，{ $exit } 上位于该 { $box-kind } 之外、又看得见 { $far } 的格都不能是 { $x }。
    .expert = { $chain }

technique-w-wing = W-Wing
    .idea = 两格有相同的两个候选数。如果它们不能同时填其中一个，就至少有一格填另一个。
w-wing =
    .look = { $one } 和 { $two } 都只能是 { $pair }。在 { $house }，{ $x } 只能填在 { $a } 或 { $b }。
    .why = 若 { $a } 是 { $x }，则 { $one } 是 { $z }；若 { $b } 是 { $x }，则 { $two } 是 { $z }。无论哪种情况，同时看得见 { $one } 和 { $two } 的格都不能是 { $z }。
    .expert = { $chain }

technique-finned-x-wing = 带鳍 X-Wing
    .idea = 某个数字在两行里的位置都在两列上（X-Wing），只多出一两个位置，叫作鳍。分别考虑它在鳍上和不在鳍上两种情况。

technique-finned-swordfish = 带鳍剑鱼
    .idea = 多出几个位置（鳍）的剑鱼。要么数字在鳍上，要么剑鱼成立，所以两种情况下都能删的候选数可以删去。

technique-finned-jellyfish = 带鳍水母
    .idea = 多出几个位置（鳍）的水母。要么数字在鳍上，要么水母成立，所以两种情况下都能删的候选数可以删去。

technique-sashimi-x-wing = 退化 X-Wing
    .idea = 缺一个角的带鳍 X-Wing：去掉多出的位置（鳍）后，有一条线只剩一个位置。道理相同。

technique-sashimi-swordfish = 退化剑鱼
    .idea = 带鳍剑鱼的一种：去掉多出的位置（鳍）后，有一条线只剩一个位置。道理相同。

technique-sashimi-jellyfish = 退化水母
    .idea = 带鳍水母的一种：去掉多出的位置（鳍）后，有一条线只剩一个位置。道理相同。
finned-fish =
    .look = 在 { $bases }，{ $fish } 只能填在 { $covers }，或者 { $fins }（鳍）。
    .why = 若鳍是 { $fish }，它看得见的格就都被排除。若不是，那几 { $covers-kind } 的 { $fish } 就都由这几 { $bases-kind } 提供，其他格不是 { $fish }。每种情况下都被排除的格不能是 { $fish }。
    .expert = { $fish } 在 { $bases } / { $covers }，鳍 { $fins }

technique-remote-pair = 远程数对
    .idea = 一串格都只有相同的两个候选数，且每格看得见下一格，这两个数字就沿途交替出现。
remote-pair =
    .look = { $path } 都只能是 { $pair }，且每格看得见下一格。
    .why = 所以这两个{ symbol }交替出现：{ $odd } 填一个，{ $even } 填另一个。同时看得见两组中各一格的格，两个都不能填。
    .expert = { $pair } 在 { $path }
colour-groups = 在 { $houses }，{ $x } 各只有两个位置。每次给两个位置涂不同的颜色：{ $a } 涂 A 色，{ $b } 涂 B 色。
more-colour-groups = 在 { $more-houses } 也这样做：{ $c } 涂 C 色，{ $d } 涂 D 色。

technique-simple-colouring = 简单涂色
    .idea = 某个数字在一行、一列或一宫里只有两个位置时，给它们涂上相反的颜色，再从每一格接着涂。一种颜色的格全是这个数字，另一种全不是。
colour-trap =
    .look = { colour-groups }
    .why = 要么 A 色全是 { $x }，要么 B 色全是。所以同时看得见两种颜色的格不能是 { $x }：{ $target } 看得见 { $sees-a }（A）和 { $sees-b }（B）。
    .expert = { $x } 的异色夹击，({ $a }) / ({ $b })
colour-wrap =
    .look = { colour-groups }
    .why = A 色要么全是 { $x }，要么全不是。但 { $meeting } 都是 A 色又互相看得见，所以全不是。
    .expert = { $x } 的同色矛盾，({ $a }) / ({ $b })，{ $meeting } 冲突

technique-multi-colouring = 多重涂色
    .idea = 给同一数字的两个互不相连的网络各涂两种颜色。互相看得见的两种颜色不能都是这个数字。
colours-trap =
    .look = { colour-groups } { more-colour-groups }
    .why = { $meeting } 互相看得见，所以 A 色和 C 色不能都是 { $x }。于是要么 B 色全是 { $x }，要么 D 色全是。同时看得见这两种颜色的格不能是 { $x }。
    .expert = { $x } 在 ({ $a }) / ({ $b }) 和 ({ $c }) / ({ $d })，相接于 { $meeting }
colours-wrap =
    .look = { colour-groups } { more-colour-groups }
    .why = 要么 C 色全是 { $x }，要么 D 色全是。但 A 色既看得见 C 色（{ $meeting }），又看得见 D 色（{ $other-meeting }）。所以 A 色都不是 { $x }。
    .expert = { $x } 在 ({ $a }) / ({ $b })，前者同时看得见 ({ $c }) / ({ $d })

technique-3d-medusa = 三维美杜莎
    .idea = 跨数字的涂色。交替的两个候选数中恰有一个成立，所以一种颜色全部成立，另一种全不成立。
medusa-colours = 给一格仅有的两个候选数涂相反的颜色；某个{ symbol }在一行、一列或一宫里仅有的两个位置也一样。{ line }A 色：{ $a }。{ line }B 色：{ $b }。{ line }
medusa-clash =
    .look = { medusa-colours }
    .why = { $clash } 都是 A 色，却不能同时成立。所以 A 色全不成立，B 色全部成立。
    .expert = A={ $a } / B={ $b }，{ $clash } 冲突
medusa-trap =
    .look = { medusa-colours }
    .why = 要么 A 色全部成立，要么 B 色全部成立。{ $traps }
    .expert = A={ $a } / B={ $b }
medusa-trapped = { $target } 既被 { $a }（A）排除，也被 { $b }（B）排除。

technique-siamese-fish = 孪生鱼
    .idea = 同样几行（列）可以用两种方式看成带鳍的鱼，各有各的鳍。每种看法各删去一些候选数。
siamese-fish =
    .look = 看 { $fish } 在 { $bases } 的位置。只要鳍不是 { $fish }，其中每一 { $bases-kind } 就给一 { $covers-kind } 提供这个数字。
    .why = { $halves }
    .expert = { $fish } 在 { $bases } / { $halves }
siamese-half = 除 { $fins } 外，它们都在 { $covers }，所以 { $targets } 不能是 { $fish }：{ $targets-count ->
        [1] 它
       *[other] 它们
    } 在那几 { $covers-kind } 上，又看得见 { $fins-count ->
        [1] 这个鳍
       *[other] 这些鳍
    }。
    .expert = { $covers } 鳍 { $fins }

technique-franken-fish = 宫内鱼
    .idea = 用宫代替部分行或列的鱼。如果某个数字在三个单元里的位置都不出另外三个单元，后三个单元的这个数字就都由前三个提供。
franken-fish =
    .look = 在 { $bases }，{ $fish } 只能填在 { $covers }{ $fins-count ->
        [0] 。
       *[other] ，或者 { $fins }（鳍）。
    }
    .why = 这些位置没有一个同时属于 { $bases } 中的两个，所以其中有 { $bases-count } 个不同的 { $fish }。{ $fins-count ->
        [0] 它们就是 { $covers } 的 { $fish }，那里不能再有别的。
       *[other] 若鳍是 { $fish }，它看得见的格就都被排除。若不是，它们就是 { $covers } 的 { $fish }，那里不能再有别的。每种情况下都被排除的格不能是 { $fish }。
    }
    .expert = { $fish } 在 { $bases } / { $covers }{ $fins-count ->
        [0] {""}
       *[other] ，鳍 { $fins }
    }
