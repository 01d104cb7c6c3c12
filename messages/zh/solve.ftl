### Machine-translated from English, and not yet checked by a native speaker.

run-of-singles = 直接出数：{ $placements }
verdict-solved = 共 { $steps } 步解完。这是唯一解。（机器翻译；machine-translated）
    .child = 全部完成！每行、每列、每宫里，每样都正好有一个。（机器翻译；machine-translated）
verdict-stuck = 卡住了：允许的技巧在这里都用不上。这道题确实有唯一解。
verdict-timed-out = 还没解完，时间就用完了。
verdict-no-solution = 这道题无解。请检查是否抄错了。
verdict-multiple-solutions = 这道题不止一个解 { $steps ->
        [0] 。
       *[other] ，所以只有以上各步是确定的。
    } 这两个解有 { $count } 格不同：{ $cells }。
grade-line = 等级：{ level-name }{ $bound ->
        [yes] 或更难。难度分：至少
       *[no] 。难度分：
    } { $rating }（{ $hardest }）。
title-named = 题目 { $id } 的分步讲解
title-unnamed = 数独分步讲解

child-place = 第 { $row } 行第 { $column } 列的格子
child-answered = { $naming ->
        [pointed] 那一格
       *[placed] { child-place }
    }
answer-is = { $cell } 是 { $digit }。
    .child = 所以 { child-answered } 是 { $digit }。
answer-given = { $cell } 是 { $digit }：这是已知数。
    .child = { child-answered } 是 { $digit }。它一开始就在那里。
answer-other = { $cell } 不能是 { $digit }，因为它是 { $value }。
    .child = 所以 { child-answered } 是 { $value }，不是 { $digit }。
answer-seen = { $cell } 不能是 { $digit }，因为 { $house } 的 { $peer } 已经是 { $digit }。
    .child = { $house } 已经有 { $digit } 了，而且只能有一个。所以 { child-answered } 不是 { $digit }。
answer-is-not = { $cell } 不能是 { $digit }。
    .child = 所以 { child-answered } 不是 { $digit }。

mistake-entry = { $cell } 的 { $digit } 填错了。
    .child = 哎呀！带问号的 { $digit } 不对。
mistake-rubbed-out = { $cell } 的笔记里少了本该填在那里的{ symbol }。
    .child = 哎呀！在标出的格子里，你把对的{ symbol.simple }划掉了。
hint-look = 看看 { $house }。
hint-technique = 技巧：{ $name }。{ $idea }
    .expert = { $name }。
    .child = { $id ->
        [unique-missing-candidate] 它快填满了。记住“只有一个”规则：每行、每列、每宫里，每个{ symbol.simple }都正好有一个。
        [hidden-single] 有一个{ symbol.simple }在那里只剩一个格子可放。记住“只有一个”规则：每行、每列、每宫里都不能重复。
        [naked-single] 那里有一个格子只能填一个{ symbol.simple }。记住“只有一个”规则：查一查它的行、列和宫。
        [minimal-cell] 看不等号，找一找缺少的最小的数该放在哪里。
        [maximal-cell] 看不等号，找一找缺少的最大的数该放在哪里。
        [difference-pair] 看两个格子之间的标记。哪两个数正好差这么多？
       *[other] 找一找有什么可以划掉。
    }
hint-all = { $count ->
        [1] 现在有一步可走。
       *[other] 现在有 { $count } 步可走，最有用的排在前面。
    }{ $finishing ->
        [0] 其中没有哪一步能单独解开这道题。
        [1] 走完第一步，用基础技巧就能解完。
       *[other] 走完前 { $finishing } 步中的任何一步，用基础技巧就能解完。
    }
hint-solved = 题目已解完，每一格都对。
    .child = 全部完成！每行、每列、每宫里，每样都正好有一个。
hint-stuck = 允许的技巧在这里都用不上。
hint-timed-out = 还没找到提示，时间就用完了。
hint-no-solution = 这道题无解，所以没有提示。请检查是否抄错了；完整讲解会指出问题所在。
hint-multiple-solutions = 这道题不止一个解，所以给不出确定的提示。请检查是否漏了已知数或标记。

trial =
    .look = { forcing.look }
    .why = { forcing.why }
    .expert = { forcing.expert }
    .child-look = 我们假装小方框里的 { $tried } 是对的。会怎么样呢？
    .child-why = 那么圈出的每个{ symbol.simple }也都得填上。可是看看虚线箭头指的地方：{ $ending }！这可不行。
