### Machine-translated from English, and not yet checked by a native speaker.

note-line = 注意：{ $text }
error-line = 错误：{ $text }
advice-line = 建议：{ $advice }
about-puzzle = 题目 { $id }：{ $text }
more-notes = 另有 { $count } 条注意事项未显示
puzzle-progress = 题目 { $id }：还剩 { $empty_cells } 格，目前最难的一步为 { $rating }

examples-heading = 示例：
exit-statuses = 退出状态：0 完成；1 题目、批量中的某一行或证明有误；2 无法理解命令或文件。
expected-seconds = 应为秒数，如 10 或 0.5

standard-input = 标准输入
the-argument = 参数
no-input = 请给出题目：一个文件、表示标准输入的 -，或盘面本身
input-is-folder = { $name } 是文件夹；请指明其中的文件
cannot-read = 无法读取 { $name }：{ $cause }
advise-ignore-prose = 如果它没有增加规则，请加上 --ignore-prose
advise-size = 请用 --size 给出行数
advise-names-column = 请用 --names-column 给出该列的标题或序号

standard-output = 输出
cannot-write = 无法写入 { $name }：{ $cause }
read-only = 文件是只读的
output-is-input = { $name } 同时也是输入；请换一个文件名
two-outputs-one-file = 两份输出会写入同一个文件 { $name }
output-not-written = 没有结果，所以没有写入 { $name }
extension-not-written = 此命令不能写 .{ $extension } 文件；它支持的格式有 { $formats }
extension-not-plain = 此命令只写纯文本，不能写 .{ $extension } 文件

position-left-out = { $format } 只保存题目，不保存玩家的进度
boxless-kind = 没有宫的题目请用 --kind futoshiki
random-seed = 用 --seed { $seed } 可以再次生成这些题目
made-too-few = 要求 { $count } 道题，只生成了 { $made } 道：{ $why }
time-ran-out = 时间用完了；可用 --time-limit 延长
nothing-to-verify = { $name } 里没有可检查的讲解
nothing-to-verify-since = { nothing-to-verify }：{ $reason }
invalid-line = 无效：{ $text }

solve-see-explain = `whydoku explain` 会说明原因。
chart-of-many = --chart 只画一道题，而输入里有多道
chart-is-output = --chart 和 -o 指向同一个文件
report-in-csv = 一行 CSV 放不下报告；--reason 可加上其要点，或请用 --format table 或 json
summary-in-csv = 汇总包含多张表；请用 --format table 或 json
learn-format = 学到的标准包含多张表；请用 --format table 或 json，并用 --save-levels 保存
labels-absent = 没有题目带标签，所以未作核对
label-column-unclear = 不清楚哪一列是标签，所以未作核对；请用 --label-column 从 { $others } 中指定一列
label-column-chosen = 标签取自“{ $first }”而不是“{ $second }”；可用 --label-column 另行指定
label-column-missing = 所有题目的“{ $asked }”一列都是空的；现有的列为：{ $others }

language-unknown = “{ $name }”不是 en、ms 或 zh，也没有这个名字的文件或文件夹
language-incomplete = { $name } 缺少 { $count } 条文字，如 { $first }；这些将以英文显示；`whydoku messages --missing` 可列出全部
language-at-line = { $file } 第 { $line } 行：{ $reason }
language-not-fluent = 这不是 Fluent 消息：{ $cause }
language-not-utf-8 = 它不是 UTF-8 文本
language-bad-escape = 这个转义缺少十六进制数字
language-too-intricate = 一条消息最多只能有 { $most } 个括号
language-too-large = { $file }：一种语言的消息最多只能有 { $most } MB
language-unknown-id = 没有名为 { $id } 的消息可供翻译，已略去
language-unknown-variable = { $id } 得不到 ${ $variable } 这个值，已略去
language-repeated-id = { $id } 第二次出现，已略去
language-empty = 其中没有消息；`whydoku messages` 会输出待翻译的消息
language-taken = 这种语言已经有消息了
