### Machine-translated from English, and not yet checked by a native speaker.

font-to-install = 现有字体都没有这些字符：{ $characters }；请安装 { $fonts }，或提供含有它们的字体文件
font-unknown = 现有字体都没有这些字符：{ $characters }；请删去它们，或提供含有它们的字体文件
font-unreadable = 这不是完整的 TrueType 或 OpenType 轮廓字体（.ttf、.otf 或 .ttc）
font-in-file = 无法使用字体 { $name }：{ $cause }
