### Machine-translated from English, and not yet checked by a native speaker.

technique-unique-loop = 唯一环
    .idea = 一圈格在所涉的每行、每列、每宫里各有两格；如果它们只填同样的两个数字，两者互换就得到第二个解。题目只有一个解，所以环上必有一格填别的数字。
unique-loop =
    .look = { $cells } 都有候选数 { $pair }，所涉的每行、每列、每宫各含其中两格。
    .why = 如果它们只填 { $pair }，两者就可以互换，题目就有两个解。但它只有一个。{ $ending }
    .expert = { $pair } 在 { $cells }，{ $ending }

technique-bug-plus-one = BUG+1
    .idea = 如果每个空格都有两个候选数，每个数字在每行、每列、每宫都有两个位置，解就会成对出现。只有一格打破这个结构时，它就填打破结构的那个数字。

technique-bug = 全双值坟墓
    .idea = 如果每个空格都有两个候选数，每个数字在每行、每列、每宫都有两个位置，解就会成对出现。所以这个结构之外的候选数必有一个成立。
bug =
    .look = 除 { $roof } 外，每个空格都恰有两个候选数。
    .why = 先撇开 { $extras }。这样每格都有两个候选数，每个数字在每行、每列、每宫都有两个位置。这样的盘面不可能恰有一个解，而这道题恰有一个。{ $ending }
    .expert = 多出 { $extras }，{ $ending }
digit-in-cells = { $cells } 的 { $digits }
    .expert = ({ $digits }){ $cells }
roof-one-cell = 所以 { $roof } 必是 { $extras }。
    .expert = 1 型
roof-one-digit = 所以 { $roof } 中必有一格是 { $extras }，同时看得见这些格的格不能是它。
    .expert = 2 型
roof-locked = 所以 { $roof } 中必有一格是 { $extras }。另一格必是 { $locked }，因为它在 { $house } 没有别的位置。
    .expert = 4 型，{ $locked } 锁定在 { $house }
roof-naked = 所以 { $roof } 中必有一格是 { $extras }。这一格与 { $others } 一起，占用了 { $house } 的 { $digits }。
    .expert = 3 型，与 { $others } 构成显性数组 { $digits }
roof-hidden = 所以 { $roof } 中至多一格是 { $either }。在 { $house }，{ $digits } 的其他位置只有 { $others }，所以这些格全被它们占用。
    .expert = 3 型，与 { $others } 构成隐性数组 { $digits }
