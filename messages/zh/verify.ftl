### Machine-translated from English, and not yet checked by a native speaker.

verified = 有效，共 { $steps } 步 { $proved ->
        [0] {""}
       *[other] ，其中 { $proved } 步依据唯一性且致命结构已证明
    }{ $unproved ->
        [0] {""}
       *[other] ，其中 { $unproved } 步依据唯一性且只与唯一解作了核对
    }；文字、评级和链的内部推理未经检查

result-not-json = 它不是 JSON：{ $cause }
result-field = “{ $name }”：{ $cause }
result-step = 第 { $number } 步：{ $cause }
result-is-error = 其中没有讲解，只有一个错误：{ $error }
result-without-puzzle = 它没有 "puzzle"；应为 explain、why 或深度为 4 的 hint 输出的 JSON
result-format = 它的格式版本是 { $format }；本版本只能读取格式 { $known }
result-steps-not-a-list = "steps" 不是列表

step-at-fault = 第 { $number } 步（{ $technique }）：{ $reason }
step-without-text = 它没有文字
step-cell-filled = { $cell } 已经填过了
step-candidate-gone = { $digit } 已不是 { $cell } 的候选数
step-too-large = 它太大，无法检查；证明需要更小的步骤
step-concludes-nothing = 它没有结论，所列事实也不互相矛盾
step-does-not-place = 所列事实推不出 { $cell } 是 { $digit }
step-does-not-remove = 所列事实不能从 { $cell } 排除 { $digit }
step-too-many-facts = 它列出了 { $count } 个事实，而这种步骤至多有 { $most } 个
step-too-many-digits = 它填入了 { $count } 个数字，超过了这种步骤所能填的
step-may-not-assume = 这种技巧不能假定唯一解
step-assumes-wrongly = 它假定唯一解，但题目并非恰有一个解
step-without-deadly-pattern = 它假定唯一解，却没有给出能推出其结论的致命结构
step-against-solution = 它与解不符：解中 { $cell } 是 { $digit }
fact-cell-outside = { $cell } 在盘面之外
fact-digit-outside = { $size }x{ $size } 的盘面没有数字 { $digit }
fact-house-missing = 盘面没有单元 { $house }
fact-constraint-missing = 题目没有约束 { $index }
fact-without-total = 约束 { $index } 没有总和
fact-too-many-terms = 有一个总和超过 { $most } 项
deadly-repeats = 它的致命结构没有给 { $cell } 恰好一对不同的数字
deadly-unpaired = 它的结构并不致命：{ $house } 里有 { $count } 格含 { $digit }，而互换需要两格
deadly-fixed = 它的结构并不致命：已知数或规则不允许在 { $cell } 互换

claim-unknown-status = “{ $name }”不是一种状态
claim-broken-solution = 它给出的解违反了题目的规则
claim-count = 它说题目 { $claimed ->
        [0] 无解
        [1] 有唯一解
       *[other] 有多个解
    }，实际上却 { $real ->
        [0] 无解
        [1] 有唯一解
       *[other] 有多个解
    }
claim-unfinished = 它说已解完，但各步没有填满盘面
claim-stuck-but-finished = 它说卡住了，但各步填满了盘面
claim-without-solution = 它说已解完，却没有给出解
claim-same-solutions = 它的两个解是相同的
claim-without-answer = 它说已回答，却没有给出答案
claim-answer = 它的答案“{ $answer }”与各步的结论不符：各步 { $digit ->
        [0] 没有确定 { $cell }
       *[other] 得出 { $cell } 是 { $digit }
    }
claim-answer-without-cell = 它的答案“{ $answer }”没有指明盘面上的任何一格
claim-mistake-unproved = 各步没有证明 { $cell } 是错的
