### Machine-translated from English, and not yet checked by a native speaker.

workbook-cell = 工作表 { $sheet } 的单元格 { $cell }
workbook-at = { $place }：{ $reason }
workbook-damaged = 这个工作簿已损坏或不完整（{ $cause }）；请用电子表格软件打开后重新保存
workbook-locked = 这个工作簿设有密码；请另存一份没有密码的副本
workbook-old-or-locked = 这是旧的 .xls 工作簿，或设有密码；请另存为没有密码的 .xlsx
workbook-other-archive = 这是压缩包或文档，不是 .xlsx 或 .ods 工作簿；请先解压，或另存为工作簿
workbook-expected = 指定了工作表，但这不是工作簿
workbook-unpacked-limit = 这个工作簿解压后超过 { $limit } MB 的上限；请把题目另存为 CSV
workbook-cell-limit = 算上工作表 { $sheet }，这个工作簿超过了 { $limit } 百万个单元格的上限（中间的空单元格也算）；请删除远离其余内容的零散单元格，或把该工作表另存为 CSV
workbook-no-sheet = 没有工作表 { $asked }；现有的工作表是 { $sheets }
workbook-no-puzzle = 这个工作簿里没有找到题目
workbook-sheet-hidden = 工作表 { $sheet } 已隐藏，没有读取
workbook-sheet-without-puzzle = 工作表 { $sheet } 里没有题目
workbook-names-sheet = 姓名取自工作表 { $read }；没有使用工作表 { $sheet }
workbook-not-a-pupil = 工作表 { $sheet } 第 { $row } 行没有当作学生姓名：{ $text }

workbook-format = 工作簿，表格与 csv 相同
workbook-not-written = 无法生成工作簿：{ $cause }
workbook-too-many-rows = 一张工作表最多有 1,048,576 行、16,384 列，这个表格更大；请写成 CSV
workbook-cell-too-long = { $place } 会超过一个单元格 32,767 个字符的上限；请写成 CSV 或 JSON
workbook-to-terminal = 工作簿无法在终端显示；请用 -o 指定文件

effort-expected = 应为以秒计的范围，如 300..600、300.. 或 ..600
effort-backwards = 费力度的下限高于上限
generate-few-for-levels = { $levels } 个等级至少需要 { $levels } 道题；题数由各等级均分
generate-at-level = { $level }：{ $text }

editor-faulty = { $status ->
        [no-solution] 此题无解
       *[other] 此题不止一个解
    }，所以没有采用
schedule-weekday = { $number ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }
schedule-column = { $column ->
        [date] 日期
        [day] 星期
        [stars] 星级
        [minutes] 分钟
        [level] 等级
        [effort] 费力度
        [hardest] 最难技巧
        [id] 编号
       *[puzzle] 题目
    }
schedule-empty = 没有题目
schedule-date-expected = 日期应写成“年-月-日”，如 2027-01-04
schedule-on-day = { $day }：{ $cause }
schedule-no-days = 每一天都被跳过了
schedule-impossible-day = { $day }：{ $cause }。也可用 --days 修改这一天；--print-days 会给出可供修改的文件
schedule-mixed = 题库里混有不同大小或种类的题目，它们的费力度不便比较

schedule-either = { $first }或{ $next }
schedule-both = { $first }；{ $next }
schedule-solved-by = 可用 { $names } 解出
schedule-effort-from = 费力度至少 { $effort }
schedule-effort-to = 费力度至多 { $effort }
schedule-any = 任何题目

schedule-too-few = { $count } 周中有 { $empty } 周的{ $day }排不出题目：{ $suiting ->
        [0] 没有合适且未用过的题目
       *[other] 合适且未用过的不同题目只有 { $suiting } 道
    }（{ $limits }）
schedule-no-rise = { $count } 周中有 { $empty } 周的{ $day }排不出题目：合适的题目（{ $limits }）要用在别的日子，或者会打破一周内费力度的递增
schedule-advise-collection = 请补充这样的题目（可用 generate 生成）、减少 --weeks，或用 --days 修改各天的要求；--print-days 会给出可供修改的文件
schedule-advise-new = 找到的这类题目太少；请延长 --time-limit，或用 --days 修改各天的要求；--print-days 会给出可供修改的文件

press-puzzle = 题目 { $id }
press-answer = { $id } 的答案
press-width-expected = 应为 10 到 1000 毫米
press-pixels = 图片将宽 { $width } 像素，而上限是 { $most }；请降低宽度或分辨率
press-png-failed = 无法生成 PNG：{ $cause }
press-no-folder = 无法创建文件夹 { $name }：{ $cause }
press-renamed = 它的图片命名为 { $name }
press-unseen-rules = 图片无法显示规则 { $rules }；请在盘面旁用文字说明
press-written = 已将 { $count } 个文件写入 { $folder }
