## Slides

slide-labelled = { $label }. { $heading }
slide-named = { $heading }: { $name }
slide-answer = { $heading } (answer)
slide-what-follows = What can you work out, and why?

## A plan for the time

plan-heading = Plan for { $minutes } minutes
plan-span = { $from }–{ $to } min
plan-break = Break
plan-activity = { $heading } ({ $how ->
        [read] the teacher explains
        [together] all together
        [pairs] in pairs
        [discuss] think, then discuss
        [groups] in small groups
       *[alone] each alone
    })
plan-try = The rules, and a first try in pairs
plan-steps = { $more ->
        [0] Step { $first }: { $name }
       *[other] Steps { $first } to { $last }; the hardest is { $name }
    }
plan-routine = Steps { $first } to { $last }, which are routine
plan-look-back = Look back: which step mattered most?
