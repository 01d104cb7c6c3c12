### Machine-translated from English, and not yet checked by a native speaker.

slide-labelled = { $label }. { $heading }
slide-named = { $heading }：{ $name }
slide-answer = { $heading }（答案）
slide-what-follows = 你能推出什么？为什么？
plan-heading = { $minutes } 分钟的安排
plan-span = { $from }–{ $to } 分钟
plan-break = 休息
plan-activity = { $heading }（{ $how ->
        [read] 教师讲解
        [together] 全班一起
        [pairs] 两人一组
        [discuss] 先思考，再讨论
        [groups] 小组合作
       *[alone] 独立完成
    }）
plan-try = 讲规则，两人一组先试一试
plan-steps = { $more ->
        [0] 第 { $first } 步：{ $name }
       *[other] 第 { $first } 到 { $last } 步；最难的是 { $name }
    }
plan-routine = 第 { $first } 到 { $last } 步，都是常规步骤
plan-look-back = 回顾：哪一步最关键？
