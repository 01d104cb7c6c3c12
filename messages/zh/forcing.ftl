### Machine-translated from English, and not yet checked by a native speaker.

node-true = { $cells-count ->
        [1] { $cells } 是 { $digits }
       *[other] { $cells } 中有一格是 { $digits }
    }
    .child = 它是 { $digits }
    .expert = { $cells }={ $digits }
node-false = { $cells-count ->
        [1] { $cells } 不是 { $digits }
       *[other] { $cells } 都不是 { $digits }
    }
    .child = 它不是 { $digits }
    .expert = { $cells }<>{ $digits }
chain-start = 若 { $from }，则 { $to }（{ $because }）。
chain-weak = 那么 { $to }{ $because-count ->
        [0] {""}
       *[other] （{ $because }）
    }，
chain-strong = 所以 { $to }（{ $because }）。
link-cell = 它仅剩的候选数
link-house = { $house } 里仅剩的位置
link-set = 这些格没有别的填法
link-mark = { $tie }

technique-x-cycle = 同数环
    .idea = 同一个数字构成的闭合链。环上每隔一格就是这个数字，所以环上同行、同列或同宫的两格中必有一格是它。

technique-y-cycle = 双值格环
    .idea = 由只有两个候选数的格构成的闭合链。每格与下一格共有一个数字，两格中必有一格是它。

technique-mixed-cycle = 混合环
    .idea = 既经过格、又经过数字位置的闭合链。环上的候选数真假交替，不是这个方向就是那个方向。

technique-forcing-x-chain = 同数强制链
    .idea = 同一个数字构成的链表明，两端必有一端是这个数字。同时看得见两端的格不能是它。

technique-forcing-chain = 强制链
    .idea = 链表明：第一个候选数不成立，最后一个就成立。与两者都冲突的候选数可以删去。
chain =
    .look = 想一想，是否 { $first }？
    .why = { $chain } 所以要么 { $first }，要么 { $last }。两种情况下都被排除的候选数可以删去。
    .expert = { $chain }
loop =
    .look = 想一想，是否 { $first }？
    .why = { $chain } 所以要么 { $first }，要么 { $last }。（两者不会同时成立，所以这条链是一个环。）两种情况下都被排除的候选数可以删去。
    .expert = { $chain }（环）

technique-nishio = 西尾试数法
    .idea = 假设某个数字在或不在某格，只追踪这一个数字，直到出现矛盾。

technique-cell-forcing-chain = 单元格强制链
    .idea = 依次追踪一格的每个候选数。它们都能推出的结论一定成立。

technique-region-forcing-chain = 区域强制链
    .idea = 依次追踪某个数字在一行、一列或一宫里的每个位置。它们都能推出的结论一定成立。

technique-dynamic-forcing-chain = 动态强制链
    .idea = 推论可以叠加的强制链：某格只剩一个候选数，或某个数字只剩一个位置，链就接着往下走。

technique-dynamic-forcing-chain-plus = 增强动态强制链
    .idea = 途中可以使用区块、数对和 X-Wing 的动态强制链。

technique-nested-forcing-chain = 嵌套强制链
    .idea = 内部还含有其他链的动态强制链，内层的链写在方括号里。

technique-trial = 试数
    .idea = 找不到任何结构时，假设一个数字并往下推。如果推出矛盾，这个数字就是错的。
forcing =
    .look = { $opening }
    .why = { $reasoning }
    .expert = { $opening }{ $reasoning }
exhaustive =
    .look = { $here } 是 { $options }，但没有简短易懂的推理能确定是哪个。
    .why = 计算机已从每个候选数出发试遍了所有走法。错误的都以矛盾告终，只是情况太多，无法一一列出。
    .expert = 对 { $here } 穷举
split-contradiction = 假设 { $statement }。
    .expert = { $statement }
split-candidate = { $cell } 要么是 { $digit }，要么不是。
    .expert = { $cell } 是或不是 { $digit }:
split-cell = { $cell } 是 { $digits }。
    .expert = { $cell }={ $digits }:
split-house = 在 { $house }，{ $digit } 必在 { $cells } 之一。
    .expert = { $house } 的 { $digit }:
case = 假设 { $statement }。
    .expert = | { $statement }
cases-agree = 每种情况下都有：{ $statement }。
    .expert = {"|"}
since = { $reasons-count ->
        [0] {""}
       *[other] ，因为 { $reasons }
    }
placed-digit = { $cell } 的 { $digit }
    .expert = ({ $digit }){ $cell }
since-own = 它是 { $digit }
since-seen = 它看得见 { $seen }
since-lost-digits = 它已失去 { $digits }
since-filled = { $cells } 已被占用
since-blocked = { $by } 的 { $digit } 排除了 { $cells }
since-lost-places = { $cells } 已失去 { $digit }
then-taken = 那么 { $statement }{ since }。
    .expert = -> { $statement }
then-last-digit = 那么 { $cell } 只能是 { $digit }{ since }。
    .expert = -> { $statement }
then-last-place = 那么 { $house } 的 { $digit } 只能填在 { $cell }{ since }。
    .expert = -> { $statement }
then-mark = 那么 { $cell } 不能是 { $digits }，因为 { $tie }。
    .expert = -> { $cell }<>{ $digits }
then-no-partner = 那么 { $cell } 不能是 { $digits }，因为 { $tie }，而 { $other } 剩下的候选数都配不上。
    .expert = -> { $cell }<>{ $digits }
then-pattern = 那么 { $cell } 不能是 { $digits }，因为 { $technique ->
        [naked-pair] { $cells } 现在构成显性数对
        [hidden-pair] { $pattern-digits } 现在在 { $houses } 构成隐性数对
        [x-wing] { $pattern-digits } 现在在 { $houses } 构成 X-Wing
       *[locked] 它看得见 { $pattern-digits } 在 { $houses } 剩下的所有位置
    }。
    .expert = -> { $cell }<>{ $digits } ({ $technique ->
        [naked-pair] 显性数对
        [hidden-pair] 隐性数对
        [x-wing] X-Wing
       *[locked] 区块
    })
then-rule = 现在 { $rule }。按这些格剩下的候选数，{ $denials }。
    .expert = -> { $denials } ({ $rule })
rule-denial = { $cells } 不能是 { $digits }
    .expert = { $cells }<>{ $digits }
then-nested = 现在 { $statement }。{"["} { $inner } ]
    .expert = -> { $statement } {"["}{ $inner }]
clash-ending = { $clash ->
        [cell] 一个格子要填两个{ symbol.simple }
        [house] 同一 { $house-kind } 里会有两个 { $digit }
       *[other] 有个格子得填 { $digit }，可那里不能填它
    }
but-taken = 但 { $cell } 不能是 { $digit }，因为 { $placed }。这就矛盾了。
    .expert = ，与 { $placed } 矛盾
but-both = 于是 { $cell } 既是 { $digit } 又不是它，矛盾。
    .expert = ，于是 { $cell } 既是又不是 { $digit }
