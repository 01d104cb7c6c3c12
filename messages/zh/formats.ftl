### Machine-translated from English, and not yet checked by a native speaker.

candidate-out-of-place = 候选数字符串的这个位置应是 { $digit } 或空位，而不是 { $character }；如果这是多个盘面，请每个单独写一行
cell-without-candidates = { $cell } 没有候选数
candidate-string-length = 这里有 { $count } 个字符；9x9 盘面的候选数字符串应有 729 个

colour-letters = R、G、B 和 Y
range-in-two-spellings = 1 至 { $size }（或 1 至 { $last }）
range = { $first } 至 { $last }
symbol-out-of-range = { $cell } 是 { $symbol }；{ $size }x{ $size } 的盘面只用 { $range }，空格用 . 表示

is-utf-32 = 这是 UTF-32 文本；请另存为 UTF-8
is-workbook = 这是工作簿或压缩包；请把工作表另存为 CSV，或先解压
is-gzip = 这是 gzip 压缩文件；请先解压
is-picture = 这是图片或 PDF；请把它输入为文本，空格用 . 表示

rows-too-long = 这些行各有 { $size } 格；盘面最大为 { $most }x{ $most }
row-length-among-marks = 第 { $row } 行有 { $count } 格，应为 { $size } 格；差值请写在括号里，如 (3)
row-length = 第 { $row } 行有 { $count } 格，应为 { $size } 格
lone-line = 这一行有 { $size } 格，不是完整的盘面；9x9 的盘面有 81 格
row-count = 这个盘面有 { $count } 行，每行 { $size } 格；行数应等于每行的格数
unknown-mark = { $found } 不是标记；应为 <、v、(3)、(1>)、(o)、(*) 或 (X) 之类
mark-not-between = 行内的标记要写在两格之间；^ 和 v 要单独写在两行之间
level-sign-between-rows = 两行之间，上格较大时写 v，否则写 ^
mark-not-under-cell = 这个标记不在任何一格的正下方；请与上一行对齐

rule-needs-number = 请把数也写上，如 { $name } 3: r1c1 r3c2
rule-cell-count = { $name } 规则不能有 { $count } 格；两格的规则写作 { $name }: r1c1 r3c2
rule-line-not-known = 这道题有 whydoku 不认识的规则：{ $name }。如果这一行是备注，请以 # 开头
too-many-rule-lines = 规则条数超过了上限 { $limit }
marks-unnamed = 请说明是哪些标记，如 all marked: difference 1
constraint-line = 应为 JSON 形式的约束：{ $cause }
candidates-line = 应为一格及其数字，如 r1c2=357，实际却是 { $word }
candidates-outside = 列出了 { $cell } 的候选数，但它在 { $size }x{ $size } 的盘面之外

walls-unclear = 这些粗线没有把盘面分成每个 { $size } 格的区域；请检查，或加一行“regions: …”，每格写一个字母

grid-cell-count = 这个盘面有 { $count } 格；{ $size }x{ $size } 的盘面应有 { $cells } 格
rule-not-known = 这道题有 whydoku 不认识的规则：{ $name }
no-puzzle = 这里没有题目
at-line = 第 { $line } 行第 { $column } 列：{ $reason }
in-file-at = { $file }，{ $placed }
in-file = { $file }：{ $reason }
input-failed = { $cause }

key-needs-list = { $name } 应为列表
groups-as-houses = 它的同位组就是单元 x{ $first } 至 x{ $last }
fog-of-war = 迷雾（foglight）
odd-sized-region = 有 { $count } 格的额外区域（extraregion）
key-needs-two-cells = 每个 { $name } 都需要两格
marked-cell-outside = { $cell } 在 { $size }x{ $size } 的盘面之外
negative-rule-lifted = 针对 { $names }、但遇到 { $dot } 的圆点就失效的否定规则
expected-number = 应为一个数，实际却是 { $text }
grid-not-square = 这个盘面不是至多 { $most } 行的正方形
pencil-mark-past-grid = 有笔记超出了盘面的数字范围
cells-in-no-region = 不属于任何区域的格

hodoku-fields = 应为 :技巧:数字:盘面:已删候选数:
hodoku-symbol = 应为数字、. 或 +，实际却是 { $character }
hodoku-candidate = 应为数字、行号和列号，如 436

groups-without-boxes = 同位组需要有宫的盘面
windows-do-not-fit = 窗口数独需要宫为正方形的盘面，如 9x9

lone-row = 这里只有一行，共 { $size } 格；应有连续的 { $size } 行

expected-json = 应为 JSON 对象
json-too-deep = 这段 JSON 的嵌套超过了上限 { $limit } 层
this-json-value = 这个 JSON 值
json-cut-short = 这不是有效的 JSON：内容不完整
json-invalid = 这不是有效的 JSON：{ $cause }
earlier-error = 这一行是先前的一个错误：{ $error }

past-size-limit = { $what } 超过了 { $limit } MB 的上限

grid-became-number = 电子表格把这个盘面变成了数值 { $word }，数字已丢失；请把该列设为“文本”后重新导入原文件
expected-digit = 应为数字或表示空格的 .，实际却是 { $found }
grid-rounded = 电子表格把这个盘面舍入到了 { $kept } 位，其余已丢失；请把该列设为“文本”后重新导入原文件
grid-lost-zeros = 这个盘面有 { $count } 格；{ $size }x{ $size } 的盘面应有 { $cells } 格。如果它来自电子表格，开头的 0 已丢失：请把该列设为“文本”后重新导入原文件

numbered-line = 第 { $number } 行
is-binary = 这不是文本文件

link-too-long = 这个链接超过了 { $limit } KB 的上限
links-too-deep = 链接的嵌套超过了上限 { $limit } 层
link-on-server = 这个链接只是指向服务器上的题目，而 whydoku 不联网；请在浏览器中打开它，再复制盘面或包含完整题目的链接

not-a-pupil = 第 { $line } 行没有当作学生姓名：{ $text }
no-names = 其中没有姓名
names-unclear = 不清楚哪一列是姓名：{ $columns }

xml-invalid = 这不是有效的 XML：{ $cause }
game-without-data = 应为带盘面的对局，如 <game data="…"/>
game-version = 这个对局用的是 OpenSudoku 格式的第 { $version } 版；只能读取第 1 至 5 版
game-field-count = 这个对局有 { $count } 个字段；81 格每格应有 { $width } 个
game-cell = 这个对局的 { $cell } 不是带笔记的数字

other-size = 这道题是 { $size }x{ $size }，而要求的是 { $asked }x{ $asked }
other-boxes = 这道题自己规定了宫的形状，与要求的不同
box-shape-expected = 应为宫的行数和列数，如 2x3，或 none

link-damaged = 这个链接已损坏或不完整；请重新完整复制
link-unpacks-too-far = 这个链接解压后超过了 { $limit } MB 的上限

pencil-mark-too-high = { $cell } 里有 { $word }；数字最大为 { $size }

unread-words = 文字说明 { $words }
unread-colours = 涂色的格
unread-drawing = { $name } 下的图形
unread-field = 字段 { $name }
unread-both = { $first } 和 { $second }
needs-prose = 这道题的 { $what } 里似乎有 whydoku 读不懂的规则；少了它，题目就不是恰有一个解
prose-not-used = whydoku 没有用到 { $what }；解题和评级只依据其他规则

no-puzzle-column = 这张表没有哪一列是题目
empty-puzzle-cell = 这一行的 { $heading } 一列是空的
several-puzzles = 这里有多道题，而只需要一道
column-without-table = 指定了一列，但这不是表格

position-cell-count = 当前局面有 { $count } 格，题目却有 { $cells } 格
position-digit-too-high = 当前局面的 { $cell } 有大于 { $size } 的数字
position-changes-given = 当前局面的 { $cell } 是 { $value }，而题目给的是 { $given }
position-size = 当前局面是 { $found }x{ $found }，题目却是 { $size }x{ $size }

ruleset-classic = 适用标准数独规则。
ruleset-jigsaw = 每行、每列和每个粗线区域里，数字 1 至 { $size } 各出现一次。
ruleset-latin = 每行、每列里，数字 1 至 { $size } 各出现一次；没有宫。
ruleset-candidates = 给出了候选数的格，只能填其中之一。
ruleset-thermo = 温度计上的数字从圆泡起依次增大。
ruleset-white-dot = 不带数的白点两侧，数字相差 1。
ruleset-difference = 带数的白点两侧，数字之差等于该数。
ruleset-black-dot = 不带数的黑点两侧，一个数字是另一个的两倍。
ruleset-ratio = 带数的黑点两侧，两个数字的倍数等于该数。
ruleset-xv = X 两侧的数字之和为 10，V 两侧的数字之和为 5。
ruleset-diagonals = 两条大对角线上的数字都不重复。
ruleset-anti-knight = 相隔国际象棋一个马步的两格，数字不同。
ruleset-anti-king = 相隔国际象棋一个王步的两格，数字不同。
ruleset-cage = 笼内的数字不重复；角上有数时，它们的和等于该数。
ruleset-little-killer = 盘面外带箭头的数是那条斜线上的数字之和，斜线上的数字可以重复。
ruleset-arrow = 箭头上的数字之和等于圆圈里的数字。
ruleset-pill = 箭头上的数字之和等于长圆圈里的数，从左往右或从上往下读。
ruleset-whisper = 绿线上相邻的数字至少相差 { $min }。
ruleset-renban = 紫线上是一组连续的数字，顺序不限，不能重复。
ruleset-palindrome = 没有圆泡的灰线从两端读起来一样。
ruleset-sandwich = 行或列外面的数，是其中 1 与 { $size } 之间的数字之和。
ruleset-even = 灰色方块里填偶数。
ruleset-odd = 灰色圆圈里填奇数。
ruleset-disjoint = 不同宫里位置相同的格，数字不同。
ruleset-diagonal = 从 { $from } 到 { $to } 的对角线上，数字不重复。
ruleset-house = 这些格里每个数字也各出现一次：{ $cells }。
ruleset-not-consecutive = 标记已全部标出：上下或左右相邻且之间没有圆点的数字，不能相差 1。
ruleset-no-ratio = 标记已全部标出：上下或左右相邻且之间没有圆点的数字，不能成 1:{ $value } 之比。
ruleset-no-sum = 标记已全部标出：上下或左右相邻且之间没有 X 或 V 的数字，和不能是 { $value }。

section-without-grid = 这个标题下应为盘面的各行
pencil-mark-lists = 应为 { $size } 组笔记，以逗号分隔
move-outside = 这个存档里有一步超出了 9x9 盘面的格号 00 至 80 或数字 1 至 9

this-file = 这个文件
a-whole-number = 整数
a-number = 一个数
a-list = 写在 [ ] 里的列表
toml-curly-quotes = { $cause }；请用直引号，如 "text"
toml-single-brackets = { $cause }；请用双层方括号，如 [[name]]
toml-quoted-number = { $cause }；数不要加引号
toml-invalid = { $cause }

block-too-wide = 这块区域宽 { $count } 格，应为 { $size } 格
block-row-count = 这块区域有 { $count } 行，应为 { $size } 行。{ $unclear }
block-unclear = 看不出盘面从哪里开始、到哪里结束；请在空格里填 0

expected-sign = 应为 < > ^ v 之一，实际却是 { $found }
sign-count-unknown = 这里有 { $count } 个不等号：< 和 > 共 { $level } 个，^ 和 v 共 { $upright } 个。9x9 的数比数独有 108 个，两类各 54 个；6x6 有 42 个，4x4 有 16 个

region-outside = 某个区域或笼有格在盘面之外
hidden-cage = 隐藏的笼

sudokuwiki-length = 这个盘面在 S9B 之后有 { $count } 个字符，应为 162 个
sudokuwiki-variant = SudokuWiki 链接只能读取标准数独盘面（S9B）
sudokuwiki-cell = 这个盘面的 { $cell } 既不是数字也不是一组候选数；请从 SudokuWiki 重新导出

no-such-column = 没有 { $asked } 这一列；表中有 { $columns }

tatham-seed = 这是随机种子，需要该游戏自己的生成器；请从 Game 菜单的 Specific 复制编号
tatham-size = 盘面大小必须在 { $least } 至 { $most } 之间
cage-with-repeats = 数字可以重复的笼
tatham-given = 应为不超过 { $size } 的数，或表示连续空格的字母
tatham-wall = 区域的边界应以字母或 _ 表示
tatham-wall-count = 这些边界与 { $size }x{ $size } 的盘面不符
tatham-number = { $cell } 应为 0 至 { $size } 的数
tatham-direction = { $cell } 的邻格应以 U、R、D 或 L 表示，实际却是 { $letter }

words-in-list = 这一行应为一道题；注释请以 # 开头
stray-rule = 这条规则不属于任何题目；请紧接着写在盘面下方
only-words = 这里没有题目；应为数字盘面（空格用 . 表示）、链接或 JSON

cannot-hold = { $format } 无法保存 { $lost }，这部分会丢失；json、grid 和 csv 能保存任何题目
error-comment = 错误：{ $cause }
lost-size = { $size }x{ $size } 的盘面
lost-empty-cell = 没有候选数的格
lost-signs = 宫内某些边上没有不等号的题目
lost-puzzle = 这道题（{ $cause }）
lost-constraints = 这道题的 { $name } 约束
lost-latin = 没有宫的盘面
lost-boxes = { $rows } 行 { $columns } 列的宫
lost-regions = 锯齿区域
lost-candidates-among-givens = 与这么多已知数并存的受限候选数
lost-givens = 这道题的已知数
lost-candidates = 受限的候选数

clue-not-beside-grid = 有一条 { $name } 线索不在盘面任何行、列或斜线旁
cage-sums-in-one = { $cell } 处的笼有两个和
cage-without-sum = 笼 { $label } 没有和；如果本来就没有，请写 { $label }=?
sum-without-cage = 给出了 { $label } 的和，却没有这个字母的笼
cage-sum-twice = 笼 { $label } 有两个和
cage-sum-count = 有 { $cages } 个笼，却有 { $sums } 个和
cage-sum-order = 各笼的字母不是按阅读顺序排的，分不清哪个和属于哪个笼；请逐个写成 a=12 的形式
cage-sum-unreadable = { $word } 不是一个和；请逐个写成 a=12 的形式
cage-row-length = 这一行笼有 { $count } 格，应为 { $size } 格
sudokuwiki-killer-length = 这道 SudokuWiki 杀手数独的各格共有 { $count } 个字符，应为 { $expected } 个
