### Machine-translated from English, and not yet checked by a native speaker.

placed-number = { $digit }
run-of = { $low } 至 { $high }
clue-name = { $sort ->
        [cage] { $cell } 处和为 { $sum } 的笼
        [plain-cage] { $cell } 处的笼
        [diagonal] 从 { $cell } 起和为 { $sum } 的斜线
        [arrow] 从 { $cell } 起的箭头
        [renban] 从 { $cell } 起的连数线
        [whisper] 从 { $cell } 起的耳语线
        [sandwich] 从 { $cell } 起的三明治
       *[total] { $cell } 处和为 { $sum } 的一组格
    }
    .child = { $sort ->
        [cage] 标出的笼子
        [plain-cage] 标出的笼子
        [arrow] 标出的箭头
        [total] 标出的格子
       *[line] 标出的线
    }
    .expert = { $sort ->
        [cage] { $cell } 处 { $sum }({ $count })
        [plain-cage] { $cell } 处的笼
        [diagonal] { $cell } 起的斜线 { $sum }
        [total] { $cell } 处 { $sum }
        [arrow] { $cell } 起的箭头
        [renban] { $cell } 起的连数线
        [whisper] { $cell } 起的耳语线
        [sandwich] { $cell } 起的三明治
       *[other] { $cell } 起的 { $sort }
    }
sum-equation = { $shape ->
        [both] { $gap ->
            [0] { $plus } 等于 { $minus }
           *[other] { $plus } 比 { $minus } 大 { $total }
        }
       *[other] { $plus } 等于 { $total }
    }
    .expert = { $plus }={ $shape ->
        [both] { $minus }{ $gap ->
            [0] {""}
           *[other] +{ $total }
        }{ $working-count ->
            [0] {""}
            [1] {""}
           *[other] {" "}({ $working })
        }
       *[other] { $working }
    }
sum-brief = { $sort ->
        [run] { $clue } 必须是连续的数
        [sandwich] { $clue } 的和必须是 { $whole }
        [full] { $clue } 必须含有每个数字
       *[other] { sum-equation }（{ $clue }）
    }
    .expert = { $sort ->
        [run] { $clue }
        [sandwich] { $clue }
        [full] { $clue }
       *[other] { $clue }: { sum-equation.expert }
    }
balance-brief = { sum-equation }（对 { balance-place } 用 { $each } 法则）
    .expert = { balance-place } 的 { $each } 法则：{ sum-equation.expert }
balance-place = { $extent ->
        [grid] 整个盘面
       *[part] { $houses }
    }
sum-look = 看 { $clue }。{ $sort ->
        [arrow] 箭头上各格之和等于圆圈里的数。
        [run] 它上面是 { $length } 个连续的数字。
        [full] 它有 { $length } 格，所以含有每个数字。
       *[sum] {""}
    }
    .child = 看看 { $clue }。{ $sort ->
        [arrow] 箭头上的数加起来，等于圆圈里的数。
        [run] 它的 { $length } 个数是连着的，顺序可以打乱。
        [full] 每个数它都有一个。
       *[sum] { $length ->
            [1] 它只有一个格子。
           *[other] 里面的数加起来是 { $whole }。
        }
    }
sum-given = { $sort ->
        [run] { sum-has }
        [full] { sum-has }
        [arrow] { sum-has } { $shape ->
            [both] 所以 { sum-equation }。
            [turned] 可得 { $working }{ sum-for }。
           *[plain] 还差 { $working }{ sum-for }。
        }
       *[sum] { $placed-count ->
            [0] { $cells-count ->
                [1] 它只有一格。
               *[other] { $cells } 的和是 { $total }。
            }
           *[other] { sum-has } 还差 { $working }{ sum-for }。
        }
    }
    .child = { $placed-count ->
        [0] {""}
       *[other] 它已经有 { $placed } 了。{ $sort ->
            [run] {""}
            [full] {""}
           *[other] { $shape ->
                [both] {""}
               *[other] { $working }{ $cells-count ->
                    [1] 。
                   *[other] ，所以空格加起来是 { $total }。
                }
            }
        }
    }
sum-has = { $placed-count ->
        [0] {""}
       *[other] 它已有 { $placed }。
    }
sum-for = { $cells-count ->
        [0] {""}
       *[other] ，要由 { $plus } 补足
    }
balance-look = { $houses-count ->
        [1] { $houses } 的总和是 { $each }。
       *[other] { $extent ->
            [grid] 整个盘面
           *[part] { $houses }
        } 的总和是 { $houses-count } × { $each } = { $whole }。
    } 那里的{ balance-clue-word }加起来是多少？
    .child = 看看 { balance-place }。{ $houses-count ->
        [1] 每个数它都有一个，加起来是 { $each }。
       *[other] 每一个加起来都是 { $each }，所以合起来是 { $whole }。
    } 那里的{ balance-clue-word }加起来是多少？
balance-given = { balance-clues } { $arrows ->
        [0] {""}
       *[other] 把那里的箭头按它的圆圈来算，所以在里面的圆圈要算两次。
    } { $outside-count ->
        [0] {""}
       *[other] 减去外面已填的 { $outside }，得 { $within }。
    } { $inside-count ->
        [0] {""}
        [1] 那里还有一格已填 { $inside }。
       *[other] 那里 { $sums-count ->
            [0] {""}
           *[other] 其他
        } 已填各格的和是 { $inside }。
    } { $shape ->
        [both] 这样漏算了 { $innies }，又多算了外面的 { $outies }。所以 { $plus } { $gap ->
            [0] 等于 { $minus }，因为 { $working }。
           *[other] 比 { $minus } 大 { $working }。
        }
        [turned] 多出的 { $working }，就是伸到外面的 { $plus }。
       *[plain] { $cells-count ->
            [0] {""}
           *[other] 还差 { $working }{ sum-for }。
        }
    }
    .child = { balance-clues } { $arrows ->
        [0] {""}
       *[other] 箭头和它的圆圈算一样多。
    } { $outside-count ->
        [0] {""}
       *[other] 去掉外面的 { $outside }：{ $within }。
    } { $inside-count ->
        [0] {""}
        [1] 还有一个 { $inside }。
       *[other] 那里其他的数加起来是 { $inside }。
    } { $shape ->
        [both] 所以里面和外面标出的格子相差 { $working }。
        [turned] 太多了，因为 { $cells } 伸到了外面：{ $working }。
       *[plain] { $cells-count ->
            [0] 这不等于 { $whole }。
           *[other] 剩下的在 { $cells } 里：{ $working }。
        }
    }
balance-clue-word = { $clues ->
        [cages] 笼
       *[clues] 线索
    }
balance-clues = { $sums-count ->
        [0] {""}
        [1] { $sticking ->
            [0] 完全在里面的
           *[other] 那里的
        } 一个 { $clues ->
            [cages] 笼
           *[clues] 线索
        }，和是 { $sums }。
       *[other] { $sticking ->
            [0] 里面的 { $sums-count } 个{ balance-clue-word }加起来是 { $sums }。
           *[other] 取 { $sums-count } 个{ balance-clue-word }：{ $sums }。
        }
    }
sum-split = 它们是 { $clue } 的一部分，所以其余部分 { $plus } 为 { $working }。
    .child = 那个笼子剩下的部分加起来是 { $working }。

ways-of-sum = { ways-lacking } { $out ->
        [0] { $sets-count ->
            [1] 唯一的组合是 { $sets }。
           *[other] 可能的组合有 { $sets }。
        }
       *[other] { $sets-count ->
            [0] 没有符合候选数的组合。
            [1] 符合候选数的组合只有 { $sets }。
           *[other] 符合候选数的组合有 { $sets }。
        }
    }
    .child = { ways-lacking.child } 我们 { $sets-count ->
        [1] 只能用 { $sets }。
       *[other] 可以用 { $sets }。
    }
    .expert = { $sets }
ways-of-run = { ways-lacking } 它 { $sets-count ->
        [1] 必定
       *[other] 只能
    } 是 { $sets }。
    .expert = { $sets }
ways-lacking = { $lacking-count ->
        [0] {""}
       *[other] 它的空格都不能是 { $lacking }。
    }
    .child = { $lacking-count ->
        [0] {""}
       *[other] 这里不能用 { $lacking }。
    }
ways-in-order = 按这个顺序，候选数只允许 { $fillings }。
    .child = 从左往右、从上往下读，只有 { $fillings } 合适。
    .expert = { $fillings }
ways-forced = { $cell } 不能是 { $others }。
    .child = 有一个格子不能填 { $others }。
    .expert = {""}
ways-sole = { $sets ->
        [1] 只有 { $cell } 能填 { $needed }。
       *[other] 每种组合都有 { $needed }，而只有 { $cell } 能填它。
    }
    .child = 我们需要 { $needed }，只有一个格子能填它。
    .expert = {""}
ways-misfit = 若 { $cell } 是 { $lost }，{ $others } { $others-count ->
        [1] 就得是 { $needs }，但这不可能。
       *[other] 的和就得是 { $needs }，但这不可能。
    }
    .child = 如果有一个格子填 { $lost }，其他格子就凑不上了。
    .expert = {""}
ways-no-fit = 若 { $cell } 是 { $lost }，其他格就凑不成。
    .child = { ways-misfit.child }
    .expert = {""}

technique-sum-last-cell = 最后一格
    .idea = 笼、箭头或其他求和线索只剩一个空格时，还差多少就填多少。

technique-rule-of-45 = 45 法则
    .idea = 每行、每列、每宫的总和都相同，9x9 盘面里是 45。如果其中的笼只漏下一格，或只伸出一格，差额就是那一格的数字。

technique-rule-of-45-several = 多单元 45 法则
    .idea = 9x9 盘面里两行的总和是 90，三行是 135，列和宫也一样。如果其中的笼只漏下一格，或只伸出一格，差额就是那一格的数字。
sum-last-cell =
    .look = { $look }
    .why = { $given }
    .child-look = { $look }
    .child-why = { $given }
    .expert = { $brief }

technique-single-combination = 唯一组合
    .idea = 有些和用不同的数字只有一种凑法。这些格就只能填这几个数字。
single-combination =
    .look = { $look }
    .why = { $given } { $used-count ->
        [0] 用 { $cells-count } 个不同的数字凑成 { $total }，只能是
       *[other] 不再用 { $used }，用 { $cells-count } 个不同的数字凑成 { $total }，只能是
    } { $combination }。{ $forced }
    .child-look = { $look } { $source ->
        [clue] 哪几个不同的数能凑出来？
       *[houses] {""}
    }
    .child-why = { $given } 只有 { $combination } = { $total }。{ $forced }
    .expert = { $brief }, { $combination }

technique-sum-range = 最小与最大
    .idea = 和一定时，其他格取到最小，这一格就取到最大。反过来也一样。

technique-arrow-range = 箭头范围
    .idea = 圆圈里的数不小于箭头上各格的最小和；任何一格也不能大到让圆圈装不下总和。
sum-range =
    .look = { $look } { $source ->
        [clue] 每格 { $bound ->
            [most] 最大
           *[least] 最小
        } 能是几？
       *[houses] {""}
    }
    .why = { $given } { $bounds }
    .child-look = { $look } { $source ->
        [clue] 那里的数 { $bound ->
            [most] 最大
           *[least] 最小
        } 能是几？
       *[houses] {""}
    }
    .child-why = { $given } { $bounds }
    .expert = { $brief }, { $bounds }
sum-bound = { $opposite-count ->
        [0] {""}
       *[other] { $across } { sum-bound-own } { $opposite }。
    } { $others-count ->
        [0] 所以 { sum-bounded }
       *[other] { $all ->
            [1] 任取其中一格：
           *[0] { $cells-count ->
                [1] 看 { $cells }：
               *[other] 任取 { $cells } 中的一格：
            }
        } { $others-count ->
            [1] 另一格
           *[other] 其他 { $others-count } 格的和
        }{ sum-bound-other } { $others }，所以 { $weight ->
            [1] 它
           *[other] 它的 { $weight } 倍
        }
    } { sum-bound-own } { $limit }。
    .child = { $opposite-count ->
        [0] {""}
       *[other] 另一边{ sum-bound-own } { $opposite }。
    } { $others-count ->
        [0] {""}
       *[other] 其他格子加起来{ sum-bound-other } { $others }。
    } 所以 { $all ->
        [1] 每个格子
       *[0] { $cells-count ->
            [1] 有一个格子
           *[other] 有 { $cells-count } 个格子
        }
    }{ sum-bound-own } { $limit }。
    .expert = { $cells }{ $bound ->
        [most] {"<="}
       *[least] {">="}
    }{ $limit }
sum-bounded = { $weight ->
        [1] { $cells }
       *[other] { $weight } × { $cells }
    }
sum-bound-own = { $bound ->
        [most] 至多是
       *[least] 至少是
    }
sum-bound-other = { $bound ->
        [most] 至少是
       *[least] 至多是
    }

technique-sum-combinations = 组合分析
    .idea = 用各格剩下的候选数，列出凑成这个和的所有组合。不在任何组合里的候选数可以删去。

technique-renban-range = 连数线范围
    .idea = 连数线上是连续的数字，所以只有少数几种可能。不在任何一种里的候选数可以删去。
sum-combinations =
    .look = { $look } { $source ->
        [clue] 有哪些填法？
       *[houses] {""}
    }
    .why = { $given } { $ways }
    .child-look = { $look } { $source ->
        [clue] 哪些数做得到？
       *[houses] {""}
    }
    .child-why = { $given } { $ways }
    .expert = { $brief }, { $ways }

technique-sum-digit = 组合必含数字
    .idea = 如果凑成一个和的每种组合都用到同一个数字，其中就必有一格是它，看得见它所有位置的格不能再填它。

technique-renban-digit = 连数线必含数字
    .idea = 如果连数线的每种可能都含有同一个数字，线上就必有它，看得见它所有位置的格不能再填它。
sum-digit =
    .look = { $look } { $source ->
        [clue] 有没有它必须含有的数字？
       *[houses] {""}
    }
    .why = { $given } { $ways } 所以它需要 { $required }，而这只能填在 { $holders }{ $holders-count ->
        [1] 。
       *[other] 。同时看得见 { $holders-count ->
            [2] 这两格
           *[other] 这些格
        } 的格不能再填 { $required-count ->
            [1] 它。
           *[other] 其中任何一个。
        }
    }
    .child-look = { $look } { $source ->
        [clue] 有没有哪个数是它一定要有的？
       *[houses] {""}
    }
    .child-why = { $given } { $ways } 所以它需要 { $required }。{ $holders-count ->
        [1] 它只有一个格子能填这个数。
       *[other] 和所有圈都对得上的格子，就不能再填这个数了。
    }
    .expert = { $brief }，{ $ways } 需要 { $required } 在 { $holders }
sum-digit-among =
    .look = { $look } 有没有哪个数字是其中某几格必须含有的？
    .why = { $given } 如果 { $holders } 都不是 { $required }，其他候选数就凑不出这个和。所以其中必有一格是 { $required }，同时看得见 { $holders-count ->
        [2] 这两格
       *[other] 这些格
    } 的格不能是它。
    .expert = { $brief } 需要 { $required } 在 { $holders }

technique-hidden-cage = 隐藏笼
    .idea = 45 法则可能漏下好几格（内格），或伸出好几格（外格）。它们的和已知，可以当作一个笼，只是互相看不见的格可以重复。

technique-cage-split = 拆笼
    .idea = 45 法则给出笼的一部分之和时，其余部分的和也就知道了。

technique-innies-less-outies = 内外差
    .idea = 各笼既漏下一些格（内格），又伸出一些格（外格）时，45 法则给出两者之差。

technique-cage-clash = 笼冲突
    .idea = 如果一种组合会占去某一格或另一个笼所需的全部数字，或缺少某行、列或宫只能从这个笼得到的数字，它就不成立。
holder-cell = { $cells } 是 { $digits }。
    .expert = { $cells }={"{"}{ $digits }{"}"}
holder-cage = { $look } { $given } 只能是 { $sets }。
    .expert = { $brief } { $sets }
cage-clash =
    .look = { $look } { $source ->
        [clue] 它的每种组合都给其他格留了余地吗？
       *[houses] {""}
    }
    .why = { $given } 只能是 { $sets }。{ $obstacles } { $left-count ->
        [0] 一种组合也不剩。
       *[other] 于是只剩 { $left }。
    } { $required-count ->
        [0] {""}
       *[other] 所以它含有 { $required }，看得见 { $required-count ->
            [1] 这个数字
           *[other] 其中某个数字
        } 所有位置的格不能再填它。
    }
    .expert = { $brief }; { $obstacles }; 剩 { $left }
clash-with = { $other } { $out-count ->
        [1] 所以 { $out } 不成立：它
       *[other] 所以不是 { $out }：每一种都
    } 会使那里无数可填。
    .expert = { $out } 与 { $other } 冲突
clash-locked = { $house } 的 { $needed } 只能在这些格里，这就排除了 { $out }。
    .expert = { $house } 的 { $needed } 在其中

technique-killer-pair = 杀手数对
    .idea = 两个笼（或一个笼和一格）互相看得见，且各需要同样两个数字中的一个，这两个数字就被它们占用了。
killer-pair =
    .look = { $look } { $source ->
        [clue] 它必须含有哪些数字之一？
       *[houses] {""}
    }
    .why = { $given } 只能是 { $sets }。{ line }{ $other }{ line }两者都需要 { $either }，又不能是同一个。所以它们合起来占用 { $both }，看得见其中某个数字所有位置的格不能再填它。
    .expert = { $both } 在 { $brief } { $sets } 和 { $other }

technique-sum-parity = 和的奇偶性
    .idea = 一个和里除一格外各格的奇偶都已知时，总和就决定了最后一格的奇偶。
sum-parity =
    .look = { $look } { $source ->
        [clue] 哪些格是奇数，哪些是偶数？
       *[houses] {""}
    }
    .why = { $given } { $odd-count ->
        [0] {""}
       *[other] { $odd } 是奇数。
    } { $even-count ->
        [0] {""}
       *[other] { $even } 是偶数。
    } 要凑得上，{ $last } 必须是{ parity-word }。
    .expert = { $brief }，{ $last } 为{ parity-word }
broken-sum =
    .look = { $look }
    .why = { $given } { $cause ->
        [no-cell] { $source ->
            [houses] 那里每一格都已算过，总和却差了 { $gap }
           *[clue] 但已经没有空格可以凑了
        }
        [least] 但它们的和最小是 { $bound }
        [most] 但它们的和最大是 { $bound }
       *[candidates] 但那里还能填的数字凑不出来
    }，所以这不可能。
    .child-look = { $look } 做得到吗？
    .child-why = { $given } { $cause ->
        [least] 最小的几个数加起来也有 { $bound }。
        [most] 最大的几个数加起来才 { $bound }。
       *[other] 怎么填都不行。
    } 所以这里不对。
    .expert = { $brief } 无法满足
