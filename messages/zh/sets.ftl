### Machine-translated from English, and not yet checked by a native speaker.

named-set = { $name } 是 { $cells }（{ $digits }）
    .expert = { $name }={ $cells } {"{"}{ $digits }{"}"}
sets-look = 以下每组的候选数都比格数多一个，所以每组只有一个候选数用不上：{ $sets }。
set-holds = 所以 { $cells } { $cells-count ->
        [1] 是
       *[other] 中有一格是
    } { $z }，{ $cells-count ->
        [1] 看得见它
        [2] 同时看得见这两格
       *[other] 同时看得见这些格
    } 的格就不能是这个数。

technique-wxyz-wing = WXYZ-Wing
    .idea = 四格合起来有四个候选数，其中只有一个可能用两次。少了它，四格就只有三个数字可填，所以必有一格是它。
wxyz-wing =
    .look = { $wing } 只能是 { $all }。
    .why = { $once } 在这里各只能用一次，因为各自的位置都互相看得见。这只能填满四格中的三格。{ set-holds }
    .expert = { $all } 在 { $wing }，Z={ $z }

technique-als-xz = ALS-XZ
    .idea = 待定数组（ALS）是同一行、列或宫里的若干格，其候选数比格数多一个。如果两组不能同时含有某个数字，其中一组就要用上它其余的全部数字。
als-xz =
    .look = { sets-look }
    .why = A 组的每个 { $x } 都看得见 B 组的每个 { $x }，所以必有一组不含 { $x }，而要用上其余全部{ symbol }，包括 { $z }。{ $held }
    .expert = { $sets }, X={ $x }, Z={ $z }
als-double =
    .look = { sets-look }
    .why = 对 { $x } 中的每一个，A 组的位置都看得见 B 组的所有位置，所以只有一组能含有它。哪一组都不能两个全缺，所以两组各取一个，并各自用上其余全部{ symbol }。一个候选数如果看得见某个其余数字在 A 组或 B 组的所有位置，或某个共有数字在两组的所有位置，就可以删去。
    .expert = { $sets }，由 { $x } 双重连接

technique-als-xy-wing = ALS-XY-Wing
    .idea = 由三个待定数组构成的 XY-Wing。待定数组是同一行、列或宫里候选数比格数多一个的若干格；它失去一个数字，就要用上其余全部。

technique-als-chain = 待定数组链
    .idea = 由四个或更多待定数组构成的双值格链。待定数组是同一行、列或宫里候选数比格数多一个的若干格；它失去一个数字，就要用上其余全部。
set-hop = { link-number } { $index ->
        [0] 若 { $name } 组没有 { $lost }，则 { $to }。
       *[other] 那么 { $name } 组没有 { $lost }，所以 { $to }。
    }
set-chain =
    .look = { sets-look }
    .why = { $hops } 所以 { $end-cells } 中至少有一格是 { $z }，同时看得见 { $end-cells-count ->
        [2] 这两格
       *[other] 这些格
    } 的格就不能是它。
    .expert = { $chain }

technique-death-blossom = 死亡绽放
    .idea = 逐个试一格的候选数。每个都从一组只多一个候选数的格里拿走一个数字，使那一组用上其余全部。如果每次都推出同一个数字，就必有一组含有它。
death-blossom =
    .look = { $stem } 只能是 { $own }。{ sets-look }
    .why = { $cases } 同时看得见所有这些位置的格不能是 { $z }。
    .expert = 花心 { $stem }，{ $sets }，{ $cases }
petal = 若 { $stem } 是 { $x }，{ $name } 组就失去 { $x }，要用上其余全部{ symbol }，所以 { $cells } { $cells-count ->
        [1] 是
       *[other] 中有一格是
    } { $z }。
    .expert = ({ $x }){ $name }

technique-sue-de-coq = 融合待定数组
    .idea = 取一行（列）与一宫相交处的几格，再从两者各取几格。如果它们的候选数个数恰好等于格数，且都不能用两次，每个候选数就都会用上。
sue-de-coq =
    .look = { $line } 与 { $box } 相交处的 { $core } 只能是 { $core-digits }。该 { $line-kind } 的 { $a } 只能是 { $a-digits }。该 { $box-kind } 的 { $b } 只能是 { $b-digits }。
    .why = { $twice-count ->
        [0] 这 { $count } 格合起来有 { $count } 个{ symbol }，都不能用两次，所以全都会用上。
       *[other] 只有 { $twice } 能用两次，刚好够填这 { $count } 格，所以全都会用上。
    } 它们为 { $line } 提供 { $in-line }，为 { $box } 提供 { $in-box }。
    .expert = { $core } {"{"}{ $core-digits }{"}"} 与 { $a } {"{"}{ $a-digits }{"}"} 和 { $b } {"{"}{ $b-digits }{"}"}
