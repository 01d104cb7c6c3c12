### Machine-translated from English, and not yet checked by a native speaker.

picture = 图
the-puzzle = 题目
solve-result = 结果
one-solution = 一个解
another-solution = 另一个解
title-several = 逐步解题
hint-title = 提示
hint-finishes = （此后只需要基本技巧。）
legend-terminal = =5 填入   -5 删去   (5) [5] 依据   {"{5}"} 最后的候选数   _ 看这里   × 已排除
legend-cages = ¹⁵ 笼的和   ╏ 笼跨入相邻的宫
picture-innie = 内
picture-outie = 外
legend-shading = { $sort ->
        [even] □ 偶数
        [odd] ○ 奇数
       *[house] ░ 额外区域
    }
aloud-row = 第 { $number } 行：{ $digits }。
aloud-blank = 空
stepper-steps = 步骤
stepper-place = 第几步
stepper-back = 上一步
stepper-next = 下一步
stepper-try = 每一步先让我试试
stepper-reveal = 显示这一步
stepper-print = 打印
stepper-how = 用按钮、方向键或滑动来切换步骤。
stepper-puzzle = 题目 { $id }
stepper-step = 第 { $number } 步，共 { $count } 步
stepper-before = 这一步之前的盘面
sheet-name = 姓名
sheet-date = 日期
sheet-page = 第 { $number } 页，共 { $count } 页
puzzle-id = 编号 { $id }
see-page = { $sort ->
        [puzzle] 第 { $page } 页
        [hint] 提示见 { $page } 页
        [answer] 答案见 { $page } 页
       *[part] { $page }
    }
see-place = { $sort ->
        [hint] 提示
        [answer] 答案
       *[puzzle] 题目
    }
catalogue-title = 技巧
catalogue-introduction = 先按顺序列出 `teach` 流程的技巧。难度分是该技巧最简单形式的难度分。
catalogue-column = { $column ->
        [id] 标识
        [name] 名称
        [technique] 技巧
        [family] 类别
        [rating] 难度分
        [pipelines] 流程
       *[idea] 思路
    }
catalogue-entry = { $name }（{ $id }；难度分从 { $rating } 起；用于 { $pipelines }）
no-such-step = 没有第 { $number } 步；这份讲解共 { $count } 步
paper-unknown = “{ $text }”不是纸张尺寸；请给出 a4、a5、b5 或 letter，或 { $least } 到 { $most } 英寸的宽和高，如 6x9 或 148x210mm
pdf-failed = 无法生成 PDF：{ $cause }
pdf-empty-page = 有一页的面积为零
run-in-brief = { $steps ->
        [1] 第 { $first } 步
       *[other] 第 { $first } 到 { $last } 步
    }：{ $filled ->
        [0] 只删候选数
       *[other] 填出 { $filled } 格
    }（{ $names }）。
    .child = { $filled ->
        [0] 接下来我们划掉一些。
       *[other] 接下来我们可以填 { $filled } 个格子。
    }
stepper-between = 中间的步骤
