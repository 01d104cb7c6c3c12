### Machine-translated from English, and not yet checked by a native speaker.

photo-other-kind = 这不是 JPEG、PNG 或 WebP 图片；请另存为其中一种格式，或者截图
photo-damaged = 这张图片已损坏，或属于无法解码的类型：{ $cause }
photo-too-large = 这张图片有 { $width } × { $height } 像素；上限是 { $limit } 百万像素
photo-file-too-large = 这张图片超过了 { $limit } MB 的上限
photo-too-small = 这张图片只有 { $width } × { $height } 像素，太小，容不下一个盘面
photo-no-grid = 这张图片里没有找到 9x9、6x6 或 4x4 的数独；请从正上方把整个盘面拍清楚
photo-no-digits = 这张图片的盘面上，能读出的数字太少；如果盘面上有线或图形，请手动输入题目
photo-other-size = 这张图片里的盘面不完整，或者不是 9x9、6x6 或 4x4
photo-needs-rules = 这张图片里似乎有{ $what }，whydoku 无法从图片中读取；只凭数字，题目不是恰有一个解，所以请把题目输入为文本

photo-givens = 从图片中读到的已知数：{ $grid }
photo-entries = 加上玩家填的数：{ $grid }
photo-marks = 笔记：{ $marks }
about-position = 当前局面：{ $text }

photo-other-grids = 图片里不止一个盘面，读取的是最大的一个；要选别的，请裁剪图片
photo-rules-not-used = 图片里似乎有{ $what }，whydoku 没有读取；笔记也一并略去了
photo-not-one-solution = 这些已知数不是恰有一个解，可能有读错的，或漏了某条规则；请与图片核对
photo-handwriting-left-out = { $cells } 里的手写内容无法辨认，已略去
photo-check = 请核对 { $cells }：{ $reason }
photo-doubt-unclear = 难以辨认
photo-doubt-corrected = 这样读，题目才恰有一个解
photo-doubt-given-or-entry = 可能是已知数，也可能是玩家填的数
photo-doubt-handwriting = 手写数字可能读错了
photo-doubt-marks = 笔记难以辨认
photo-doubt-cut-off = 有一部分在图片之外
photo-cages = 笼
photo-signs = 格与格之间的不等号或圆点
photo-lines = 格内的线或图形
photo-regions = 不规则区域
