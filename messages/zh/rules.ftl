### Machine-translated from English, and not yet checked by a native speaker.

rule-houses = 填满盘面，使 { $boxes ->
        [none] 每行、每列
        [regions] 每行、每列和每个粗线区域
       *[boxes] 每行、每列、每宫
    } 里，{ $all } 都恰好出现一次。
rule-each-listed = { $list } 中的每一个
rule-each-between = { $first } 至 { $last } 的每个{ symbol }
rule-each-counted = { $size } 种{ symbol }中的每一种
rule-colour = { $shape } 是 { $digit ->
        [1] { colour-red }
        [2] { colour-green }
        [3] { colour-blue }
        [4] { colour-yellow }
        [5] { colour-purple }
        [6] { colour-orange }
        [7] { colour-pink }
        [8] { colour-turquoise }
       *[9] { colour-white }
    }
rule-values = 它们代表的数是 { $values }。
rule-diagonals = 两条大对角线也是如此。
rule-all-marked = 这类标记已全部标出，所以没有标记的相邻格不满足这种关系。
rule = { $sort ->
        [greater] 两格之间的不等号，开口朝向较大的数，尖端指向较小的数。
        [difference] 两格之间的数是它们的差，即大数减小数。
        [white-dot] 白点两侧的格相差 1。
        [black-dot] 黑点两侧，一格是另一格的两倍。
        [ratio] 带 × 的标记两侧，一格是另一格的那么多倍。
        [sum] 带 + 的标记给出两侧的格之和。
        [xv] X 两侧的格之和为 10，V 两侧的格之和为 5。
        [thermo] 温度计上的数从圆泡到顶端依次增大。
        [house] 每组阴影格里，每个{ symbol }也恰好出现一次。
        [anti-knight] 相隔国际象棋一个马步的两格，{ symbol }不能相同。
        [anti-king] 相接触的两格，哪怕只是角碰角，{ symbol }也不能相同。
        [even] 有灰色方块的格是偶数。
        [odd] 有灰色圆圈的格是奇数。
        [cage] 虚线框（笼）里各格之和等于角上的数，笼里的{ symbol }不能重复。
        [plain-cage] 不带数的虚线框（笼）里，{ symbol }不能重复。
        [diagonal] 盘面外带小箭头的数，是箭头所指斜线上各格之和。
        [total] 细线框里各格之和等于“=”后面的数，{ symbol }可以重复。
        [arrow] 箭头上各格之和等于圆圈里的数。
        [pill] 长圆圈里的数字从左往右或从上往下读成一个数。
        [whisper] 绿色实线上相邻的格至少相差 { $value }。
        [renban] 紫色空心线上是一组连续的{ symbol }，顺序不限，不能重复。
        [palindrome] 灰色点线从两端读起来一样。
        [sandwich] 行或列外面的数，是其中 1 与 { $value } 之间各格之和。
       *[other] 凡有标记之处，规则“{ $sort }”都成立。
    }

clue-region = 第 { $number } 区域
clue-house = 第 { $number } 组阴影格
clue-cell = { $sort ->
        [even] 偶数
        [odd] 奇数
       *[other] { $sort }
    }
clue-mark = { $sort ->
        [greater] 大于 { $other }
        [less] 小于 { $other }
        [difference] 与 { $other } 相差 { $value }
        [ratio] 与 { $other } 成 { $value } 倍关系
        [sum] 与 { $other } 相加得 { $value }
        [whisper] 与 { $other } 至少相差 { $value }
        [palindrome] 与 { $other } 相同
       *[other] 与 { $other } 有 { $sort } 关系
    }
clue-wide = { $sort ->
        [cage] 与 { $others } 同在和为 { $sum } 的笼里
        [plain-cage] 与 { $others } 同在一个笼里
        [total] 与 { $others } 相加得 { $sum }
        [circle] 是经过 { $others } 的箭头的圆圈
        [arrow] 与 { $others } 同在一个箭头上，其中第一格是圆圈
        [renban] 与 { $others } 同在一条连数线上
        [alone] 单独构成和为 { $sum } 的笼
        [row] 所在行的三明治和为 { $sum }
       *[sandwich] 所在列的三明治和为 { $sum }
    }
