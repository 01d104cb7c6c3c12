### Machine-translated from English, and not yet checked by a native speaker.

technique-fireworks = 烟花
    .idea = 一行和一列在某宫相交。如果某个数字在这一行、这一列的宫外部分都只有一个位置，它就在这两格之一或交点上。三个这样的数字正好占满这三格。
fireworks =
    .look = 在 { $box } 之外，{ $digits } 在 { $row } 只能填在 { $in-row }，在 { $column } 只能填在 { $in-column }。
    .why = 如果其中某个数不在这两格，这一行和这一列的它就都在宫内，而宫内只能有一个，所以它在交点 { $crossing }。这三个{ symbol }占满这三格，容不下别的。
    .expert = { $digits } 在 { $crossing },{ $in-row },{ $in-column }
slots-of = { $house } 的 { $digits }
    .expert = { $digits }{ $house }
slots-fill = 这些格的每个候选数都属于以下之一：{ $slots }。{ line }一共 { $cells-count } 个{ symbol }，每个只能填这 { $cells-count } 格中的一格。所以它们全都要用在这里，所在行、列或宫的其他格不能再填。

technique-sk-loop = SK 环
    .idea = 成对的格经过四宫、两行、两列连成一环。如果环上各单元能提供的数字个数恰好等于格数，这些数字就都必须填在环上。
sk-loop =
    .look = 这 { $cells-count } 格经过四个宫连成一环：{ $cells }。{ line }
    .why = { slots-fill }
    .expert = { $cells-count } 格 { $cells }，连接 { $slots }

technique-multi-sector-locked-set = 多区域锁定数组
    .idea = 跨越多行多列的显性数组。如果这些行列能给交点各格提供的数字个数恰好等于格数，这些数字就都必须填在那里。
msls =
    .look = 取若干行与列相交处的这 { $cells-count } 格：{ $cells }。{ line }
    .why = { slots-fill }
    .expert = { sk-loop.expert }

technique-junior-exocet = 初级飞鱼导弹
    .idea = 同一宫的两个基准格有三四个候选数。如果三条交叉线使每个候选数在别处的位置都不够用，两个目标格就必须重复基准格的两个数字。
junior-exocet =
    .look = 基准格（A）{ $base } 只能是 { $digits }。再看 { $crosses }，以及目标格（B）{ $targets }。{ line }
    .why = 在 { $band } 之外，这三条线上：{ $covers }。{ line }所以每个{ symbol }在那里至多出现两次，三条线中必有一条的它落在 { $band } 之内。{ line }如果基准格填了它，那里剩下的位置就只有目标格。所以目标格和基准格填的是相同的两个{ symbol }。
    .expert = { $digits }，基准格 { $base }，目标格 { $targets }，交叉线 { $crosses }
exocet-cover = { $digit } 只在 { $houses }
