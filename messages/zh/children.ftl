### Machine-translated from English, and not yet checked by a native speaker.

colour-and-shape = { $colour }{ $shape }
prompt-rules = 每种一个！
prompt-look = 看一看，听一听。
prompt-colour = 给图形涂色。
prompt-find = 圈出所有的 { $symbol }。
prompt-place = { $symbols ->
        [colours] 再画一个图形，涂上颜色。
        [shapes] 再画一个图形。
       *[other] 填一个格子。
    }
prompt-remove = 划掉不能填的。
prompt-missing = { $symbols ->
        [colours] 每{ house-sort }缺了什么？画出来，涂上颜色。
        [shapes] 每{ house-sort }缺了什么？画出来。
       *[other] 每{ house-sort }缺了什么？写出来。
    }
prompt-twins = 圈出每{ house-sort }里的双胞胎。
prompt-slip = 哎呀，错了！圈出和它冲突的那个。
prompt-slip-removal = 哎呀，错了！圈出要留下的那个。
prompt-justify = 这个是对的。你是怎么知道的？
prompt-puzzle = { $symbols ->
        [colours] 填满所有格子，涂上颜色。
       *[other] 填满所有格子。
    }
prompt-cut = 剪下小卡片，贴进去。
prompt-check = 对不对？对的打勾，不对的圈出双胞胎。
house-sort = { $sort ->
        [row] 行
        [column] 列
       *[box] 宫
    }
script-say = 说：{ $words }
script-answer = 答：{ $words }
script-meet = 一起说出四个名字，让孩子逐个指一指：{ $names }。在第二页，让他们发现每一排，不论横竖，四种都有。
script-find = 说：找出所有的 { $name }，把它圈起来。一共有几个？每一排都有一个吗？
script-house = 说：这是一{ house-sort }。快乐的一{ house-sort }里，每种正好一个，顺序随便。指一指，说出它们的名字。
script-missing = 说：每{ house-sort }都少了一个朋友。说出四个名字，说一个指一个。哪一个指不到？把它放进空格子里。
script-twins = 说：两个一样的叫双胞胎。双胞胎不能在同一{ house-sort }。把它们圈出来。谁被落下了？
twins-answer = 重复的：{ $name }。落下的：{ $missing }。
script-cut = 说：沿虚线剪开。把卡片放进空格子，让每行、每列、每宫都是每种一个。可以挪来挪去，确定了再贴。
script-check = 说：现在你来当老师。先查每一行，再查每一列，最后查每一宫。有双胞胎就圈出来，没有就打个勾。
checking-right = 这个是对的。
checking-wrong = 第 { $row } 行第 { $column } 列的 { $name } 有双胞胎，应该是 { $missing }。
topic-colours = 四个好朋友
goal-colours = 说出四种的名字，并在盘面里找到它们。
topic-rows = 行
goal-rows = 知道一行里每种正好一个。
topic-columns = 列和宫
goal-columns = 知道一列、一宫里也是每种正好一个。
topic-cut = 剪一剪，贴一贴
goal-cut = 用可以挪动的卡片填满整个盘面。
topic-checking = 对不对？
goal-checking = 检查填好的盘面，找出错的地方。
