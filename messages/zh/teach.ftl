### Machine-translated from English, and not yet checked by a native speaker.

sheet-title = 数独
key-of-sheet = 答案：{ $title }
key-title = 答案
sheet-stuck = { $filled ->
        [0] 一开始就卡住了？
       *[other] 填了大约 { $filled } 格后卡住了？
    } { $look } { $what }
sheet-hint-digit = { $digit } 能填在哪里？
sheet-hint-technique = 试试 { $name }。
lesson-numbered = 第 { $number } 课：{ $title }
key-of-lesson = { $title }（答案）
script-of-lesson = { $title }（教师用）
section-goal = 目标
section-rules = 规则
section-example = 例题
section-finish = 接着做完
section-practice = 找出下一步
section-mistake = 找错
section-justify = 你是怎么知道的？
section-reference = 查阅
section-puzzles = 题目
section-colour = 涂色
section-cut = 剪一剪，贴一贴
section-explore = 探究
goal-technique = 学会发现 { $name }，并说出它的道理。
lesson-other-size = 在所要求的大小里没有出现这一步，所以这些盘面是 { $size }x{ $size } 的。
todays-idea = 今天的方法
once-in-each = 每{ house-sort }各一次
fact = { $sort ->
        [greater] { $left } 大于 { $right }
        [less] { $left } 小于 { $right }
        [difference] { $high } − { $low } = { $value }
        [ratio] { $low } × { $value } = { $high }
        [sum] { $left } + { $right } = { $value }
       *[other] { $left } 和 { $right } 符合这个标记
    }
fact-of-clue = { $sort ->
        [whisper] { $listed }：相差很大
        [renban] { $listed }，顺序不限
        [palindrome] { $listed }，两头读都一样
       *[sum] { $added } = { $sum }
    }
fact-both = { $first }，且 { $next }
legend-names = r2c3 是第 2 行第 3 列的格。
legend-candidates = 小的{ symbol }是这一格的候选数，也就是还可能填进去的。
legend-removed = 圈出和框出的候选数构成这个结构，打叉的要删去。
legend-placed = 方框里的{ symbol }是新填的。
legend-order = 在盘面旁边，每一格都画在比它小的格的上方。
legend-supposed = 框出的{ symbol }是假设。实线箭头指向由它推出的{ symbol }，细斜线标出被排除的。
legend-links = 实线表示“不是这个，就是那个”；虚线表示“是这个，就不是那个”。
legend-numbers = 菱形里的编号对应讲解里带编号的各句。
finish-removal = 可以删去什么？把这一步做完。
    .child = 你能划掉什么？
finish-placement = 把这一步做完：说出填什么、填在哪里，以及为什么。
    .child = 把它填进去。
practice-task = 在每个盘面里用一次 { $name }。{ $action ->
        [remove] 标出结构，再划掉被它排除的候选数。
        [place] 填出一格。
       *[either] 填出一格，或划掉候选数。
    }
practice-hint = 提示：{ $look }
practice-others = 这是一种答案，可能还有别的。
claim-placement = 一位同学在 { $cell } 里填了 { $digit }。
claim-removal = 一位同学说：“打叉的候选数可以删去。”
claim-is-right = 这位同学是对的。你是怎么知道的？
slip-placement = { claim-placement } 为什么不对？请改正。
    .child = { claim-placement } 哎呀，错了！圈出和它冲突的那个。这位同学应该怎么做？
slip-twin = { $digit } 不能填在 { $cell }：{ $houses } 里已经有了。
slip-other-digit = { $digit } 不能填在 { $cell }：那里只能填 { $right }。
slip-other-cell = { $digit } 不能填在 { $cell }：它在 { $house } 只有一个位置，而且在别处。
slip-removal = 一位同学找到了结构，却多划掉了一个候选数。把它圈出来。为什么这个结构排除不了它？
slip-removal-answer = { $cell } 里的 { $digit } 必须保留：这个结构排除不了它，而且它正是这一格的答案。
puzzles-need = 每道题都只有一个解，都要用到 { $name }。其余步骤你都已经会了。
puzzles-known = 每道题都只有一个解，只用你已经会的步骤就能解出。
puzzles-none = 本课只用局面来练习：没有找到需要 { $name } 而又不需要更难技巧的整题。
course-contents = 目录
guide-title = 教师指南
guide-of-course = { guide-title }：{ $title }
guide-known = 学生应已掌握：{ $names }。
guide-puzzles = 整题：{ $count } 道（{ $levels }）。
class-sheet-title = 我自己的题
class-sheets = { $count } 名学生每人一张不同的题。
in-lesson = 第 { $number } 课：{ $cause }
note-no-puzzles = 没有找到 { $id } 的整题，所以只有局面
note-no-puzzles-no-singles = { note-no-puzzles }；如果学生已会基本出数，请加上 known = ["singles"]
note-disguises = { $id } 很少见，所以有几道题是由同一道题变换而来的
note-shared-solution = 第 { $numbers } 题的解相同，可能经过了变换
note-left-over = 每名学生的题数相同，所以有 { $count } 道没有用上
sheet-too-few = { $puzzles } 道题不够分给 { $sheets } 张练习纸
sheet-no-solution = 题目 { $name } 无解
sheet-several-solutions = 题目 { $name } 不止一个解
class-too-large = 一门课程最多为 { $most } 名学生出练习纸
lesson-on-family = { $id } 是一类技巧；请从 { $members } 中选一个
lesson-too-many = 一课最多出 { $most } 道题
lesson-minutes = 一课的时长为 { $least } 到 { $most } 分钟
lesson-too-large = 课程使用的盘面最大为 { $size }x{ $size }
lesson-no-example = { $id } 没有例题
lesson-own-needs = 本课的题目需要 { $id }，不能改为需要别的技巧
course-one-subject = 请给出 technique 或 topic 中的一个
course-known = known：{ $cause }
revision-too-early = 复习课之前要有一节讲技巧的课
revision-no-puzzles = 没有找到用前面各课的方法能解出的题；请增加已知数
