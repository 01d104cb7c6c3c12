### Machine-translated from English, and not yet checked by a native speaker.

print-wrong-format = { $flag } 不适用于 { $format } 格式
print-unknown-extension = { $name } 的扩展名不是本命令能写的格式；请加上 --format
print-pdf-to-terminal = PDF 不能在终端里显示；请指定文件，如 -o 练习.pdf
print-same-file = --key 和 -o 指向同一个文件；去掉 --key 就得到一份文档
print-no-folder = 无法创建 { $name }：{ $cause }
print-svg-of-many = 一张 SVG 图只显示一道题，而输入有好几道
print-position-of-many = 局面或图片只属于一道题，而输入有好几道
print-more-help = 需要更多帮助，请加上 --depth { $depth }。
print-shortest-of-se = --pipeline se 只有一条路径；请去掉 --shortest
print-step-list = 应为步骤编号，如 7 或 3,7-9
catalogue-advice = `whydoku techniques ID` 讲解一种技巧，并附例题。--allow 接受标识和类别。
catalogue-name-one = 请指定一种技巧，如 `whydoku techniques x-wing`
worksheet-too-many = 一份练习最多 { $most } 道题；请调低 --count
worksheet-faulty = { $cause }；`whydoku explain` 会说明原因
worksheet-rearranged = 这样的题找到得太少，所以有 { $count } 道是由别的题变换而来的
worksheet-short = 需要 { $wanted } 道同一难度的题，只生成了 { $made } 道；请调低 --count，或换一种大小或难度
worksheet-few-in-files = 输入里有 { $found } 道题，而要求的是 { $wanted } 道
course-line = { $title }（{ $count } 课）
course-not-found = { $cause }；内置课程有 { $names }
course-in-file = { $name }：{ $cause }
course-own-needs = 每一课的题目需要该课自己的技巧；请去掉 --needs
book-flag-for-new = { $flag } 用于新生成的题，而这本书的题来自 { $name }
book-source-only = --source 写的是书的设置文件，不是书页；请指定以 .toml 结尾的文件
