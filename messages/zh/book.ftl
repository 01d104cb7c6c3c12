### Machine-translated from English, and not yet checked by a native speaker.

book-subtitle = { $count } 道题，{ $levels ->
        [1] 难度均为 { $first }
       *[other] 从 { $first } 到 { $last }
    }
book-copyright = 版权所有 © { $owner }
book-rights = 保留所有权利。
book-promise = 本书每道题都恰好有一个解，并且都能用书中所教的方法解出。
book-publisher = 出版者：{ $name }
book-isbn = ISBN { $number }
book-how-to-play = 玩法
book-how-summary = 规则、从哪里入手，以及卡住时怎么办。
book-begin-heading = 从哪里入手
book-begin = 选一个数字，找出它只剩一个位置的行、列或宫。每填一个数字，都会带出别的数字。只有说得出它为什么必须在那里，才把它写下来。
book-begin-clues = 从选择最少的线索入手，也就是需要最小或最大数字的地方。每填一个数字，都会带出别的数字。只有说得出它为什么必须在那里，才把它写下来。
book-marks-heading = 候选数
book-marks = 再也填不出时，在每个空格里用小字写下还可能填的数字。后面的技巧大多是划掉其中一些，直到某一格只剩一个。
book-stuck-heading = 卡住了怎么办
book-stuck = 每一章开头都讲解本章题目需要的技巧。每道题上方标有提示和答案的页码。行从上往下数，列从左往右数。
book-stuck-no-hints = 每一章开头都讲解本章题目需要的技巧。每道题上方标有答案的页码。行从上往下数，列从左往右数。
book-chapter = 第 { $number } 章：{ $level ->
        [starter] 入门
        [easy] 简单
        [mild] 中等
        [difficult] 困难
        [fiendish] 极难
       *[extreme] 骨灰级
    }
book-range = { $more ->
        [0] 第 { $first } 题。
       *[other] 第 { $first } 到 { $last } 题。
    }
book-star-range = { $more ->
        [0] { $most }
       *[other] { $fewest } 到 { $most }
    }
book-stars = 难度为 { $stars }。
book-how-hard = 难度为 { $stars }，每题约需 { $minutes }。
book-minutes = 分钟数是按常玩的人估计的，你尽可以慢慢做。
book-new = 新技巧：{ $names }。
book-nothing-new = 不需要新技巧，只是步骤更难找。下面再看一遍其中最难的。
book-recalled = 前面学过的：{ $names }。
book-spare-grid = 备用盘面
book-hints = 提示
book-hints-summary = 在每道题卡住的地方帮你一把。
book-hints-how = 每条提示都针对那道题最难的一刻，告诉你看哪里、试什么。最后一句会透露一个数字，可以先遮住。
book-next-digit = 由此得出第 { $row } 行第 { $column } 列是 { $digit }。
book-no-hint = 这个盘面已经填满了。
book-answers-summary = 全部答案，附题目的页码。
book-left-out = 未收入：{ $cause }
book-same-solution = 题目 { $name } 的解与 { $first } 相同，可能经过了变换
book-other-levels = 因难度不符而未收入：{ $count } 道
book-too-few = 书里有 { $found } 道题，而要求的是 { $wanted } 道
book-level-short = { level-name }：少 { $count } 道
book-empty = 没有可以收入书中的题
book-too-many = 一本书最多 { $most } 道题；请用 --count 指定题数
book-out-of-range = { $key } 必须在 { $least } 到 { $most } 之间
book-too-small = 大字版的页宽至少要 5.8 英寸（148 毫米）
