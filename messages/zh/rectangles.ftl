### Machine-translated from English, and not yet checked by a native speaker.

technique-unique-rectangle-1 = 唯一矩形 1 型
    .idea = 唯一解的题目里，跨两宫的矩形四角不能最终只有两个数字，否则它们可以互换。三个角只有这两个候选数时，第四个角必填别的。

technique-unique-rectangle-2 = 唯一矩形 2 型
    .idea = 跨两宫的矩形四角不能最终只有两个数字，否则它们可以互换。如果多出的候选数只是同一边两角上的同一个数字，这两角必有一个是它。

technique-unique-rectangle-3 = 唯一矩形 3 型
    .idea = 跨两宫的矩形四角不能最终只有两个数字，否则它们可以互换。所以有一个角要填别的，它可以和同行、同列或同宫的其他格一起占用一些数字。

technique-unique-rectangle-4 = 唯一矩形 4 型
    .idea = 跨两宫的矩形四角不能最终只有两个数字，否则它们可以互换。如果有多余候选数的那一边必须填两个数字之一，它就不能再填另一个。

technique-unique-rectangle-5 = 唯一矩形 5 型
    .idea = 跨两宫的矩形四角不能最终只有两个数字，否则它们可以互换。如果多出的候选数只是对角或三个角上的同一个数字，其中必有一个角是它。

technique-unique-rectangle-6 = 唯一矩形 6 型
    .idea = 跨两宫的矩形四角不能最终只有两个数字，否则它们可以互换。如果一对对角只有这两个候选数，且其中一个数字在矩形上构成 X-Wing，它就填在这对对角。
    .differs = 只要这个数字在那两行（或那两列）没有别的位置就够了。

technique-hidden-rectangle = 隐性唯一矩形
    .idea = 跨两宫的矩形四角不能最终只有两个数字，否则它们可以互换。如果其中一个数字在对角的行和列里都只能填在矩形上，那么只需一个角只有这两个候选数。
rectangle =
    .look = { $cells } 构成一个矩形，每个角都 { $state ->
        [worn] 有或曾经有
       *[whole] 有
    } 候选数 { $pair }。{ $floor } 只能是 { $either }。
    .why = 如果四角只填 { $pair }，两者互换就得到第二个解，而这道题只有一个解。{ $ending }
    .expert = { $either } 在 { $cells }，{ $ending }
rectangle-one-cell = 所以 { $roof } 必是 { $extras }。
    .expert = { $roof } 多出 { $extras }
rectangle-one-digit = 所以 { $roof } 中必有一格是 { $extras }，同时看得见 { $roof-count ->
        [2] 这两格
       *[other] 这三格
    } 的格不能是它。
    .expert = { $roof } 多出 { $extras }
rectangle-subset = 所以 { $roof } 中必有一格是 { $extras }。把这个角和只能是 { $choice } 的 { $others } 合起来看：{ $house } 的这 { $digits-count } 格只有 { $digits } 可填，每个都会被占用。看得见其中某个数字在这些格里所有位置的格，不能再填它。
    .expert = 与 { $others } 构成显性数组 { $digits }
rectangle-locked = 在 { $houses }，{ $x } 除 { $roof } 外没有别的位置，所以其中一格是 { $x }。若另一格是 { $y }，四角就只有这两个数字了。
    .expert = { $x } 锁定在 { $houses }
rectangle-crossed = 在 { $houses }，{ $x } 在矩形之外没有位置。所以若 { $roof } 中有一格是 { $x }，两格就都是，另外两角就都是 { $y }。
    .expert = { $x } 锁定在 { $houses }
rectangle-hidden = 在 { $houses }，{ $x } 在矩形之外没有位置。所以若 { $opposite } 是 { $y }，与它相邻的两角就都是 { $x }，{ $start } 就是 { $y }。
    .expert = { $x } 锁定在 { $houses }

technique-avoidable-rectangle-1 = 可规避矩形 1 型
    .idea = 跨两宫的矩形上的两个数字可以互换，除非有一个角是已知数。所以三个角都是你自己填的时，第四个角必须打破这个结构。
avoidable-corner =
    .look = { $start } 是 { $x }，{ $filled } 是 { $y }。它们都不是已知数，并且是一个矩形的三个角。
    .why = 若 { $opposite } 是 { $x }，把 { $x } 和 { $y } 互换就得到第二个解，而这道题只有一个解。
    .expert = { $x }/{ $y } 在 { $cells }

technique-avoidable-rectangle-2 = 可规避矩形 2 型
    .idea = 跨两宫的矩形上的两个数字可以互换，除非有一个角是已知数。如果两个角是你自己填的，另两个角又只有同一条出路，其中必有一角走这条路。
avoidable-side =
    .look = { $start } 是 { $x }，{ $filled } 是 { $y }，都不是已知数。它们与 { $opposite }（是 { $x } 或 { $extra }）和 { $side }（是 { $y } 或 { $extra }）构成矩形。
    .why = 若两格都不是 { $extra }，把 { $x } 和 { $y } 互换就得到第二个解，而这道题只有一个解。所以同时看得见 { $opposite } 和 { $side } 的格不能是 { $extra }。
    .expert = { $x }/{ $y } 在 { $cells }，多出 { $extra }
