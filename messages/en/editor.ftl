## Reading a workbook

workbook-cell = sheet { $sheet }, cell { $cell }
workbook-at = { $place }: { $reason }
workbook-damaged = this workbook is damaged or cut short ({ $cause }); open it in a spreadsheet and save it again
workbook-locked = this workbook has a password; save a copy without one
workbook-old-or-locked = this is an old .xls workbook, or one with a password; save it as .xlsx with no password
workbook-other-archive = this is an archive or a document, and no .xlsx or .ods workbook; unpack it, or save it as one
workbook-expected = a sheet was asked for, but this is no workbook
workbook-unpacked-limit = unpacked, this workbook is past the limit of { $limit } MB; save its puzzles as CSV
workbook-cell-limit = with sheet { $sheet } this workbook is past the limit of { $limit } million cells, counting the
    empty ones between them; delete any stray cells far from the rest, or save the sheet as CSV
workbook-no-sheet = there is no sheet { $asked }; the sheets are { $sheets }
workbook-no-puzzle = no puzzle was found in this workbook
workbook-sheet-hidden = sheet { $sheet } is hidden, and was not read
workbook-sheet-without-puzzle = sheet { $sheet } has no puzzle
workbook-names-sheet = the names are those of sheet { $read }; sheet { $sheet } was not used
workbook-not-a-pupil = sheet { $sheet }, row { $row } is taken for no pupil: { $text }

## Writing a workbook

workbook-format = A workbook with the same table as csv
workbook-not-written = the workbook cannot be made: { $cause }
workbook-too-many-rows = a sheet holds 1,048,576 rows of 16,384 columns, and this table is larger; write CSV
workbook-cell-too-long = { $place } would pass the 32,767 characters that a cell holds; write CSV or JSON
workbook-to-terminal = a workbook cannot be shown in a terminal; name a file with -o

## Several levels, and a range of effort

effort-expected = expected seconds as a range, such as 300..600, 300.. or ..600
effort-backwards = the least effort is above the most
generate-few-for-levels = { $levels } levels need a count of at least { $levels }; the count is shared among them
generate-at-level = { $level }: { $text }

## A schedule

editor-faulty = { $status ->
        [no-solution] it has no solution
       *[other] it has more than one solution
    }, so it is left out
schedule-weekday = { $number ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
schedule-column = { $column ->
        [date] date
        [day] day
        [stars] stars
        [minutes] minutes
        [level] level
        [effort] effort
        [hardest] hardest
        [id] id
       *[puzzle] puzzle
    }
schedule-empty = no puzzle
schedule-date-expected = expected a date as year-month-day, such as 2027-01-04
schedule-on-day = { $day }: { $cause }
schedule-no-days = every day is skipped
schedule-impossible-day = { $day }: { $cause }. Or change that day with --days; --print-days gives a file to start from
schedule-mixed = the collection mixes sizes or kinds of puzzle, whose efforts do not compare well

# The limits of a day, as in "easy or mild; solved by singles; effort at most 400".
schedule-either = { $first } or { $next }
schedule-both = { $first }; { $next }
schedule-solved-by = solved by { $names }
schedule-effort-from = effort at least { $effort }
schedule-effort-to = effort at most { $effort }
schedule-any = any puzzle

schedule-too-few = { $day } cannot be filled in { $empty } of { $count } { $count ->
        [1] week
       *[other] weeks
    }: { $suiting ->
        [0] no unused puzzle suits it
        [1] only 1 unused puzzle suits it
       *[other] only { $suiting } different unused puzzles suit it
    } ({ $limits })
schedule-no-rise = { $day } cannot be filled in { $empty } of { $count } { $count ->
        [1] week
       *[other] weeks
    }: those that suit it ({ $limits }) are
    needed on other days, or would break the week's rise in effort
schedule-advise-collection = add such puzzles (generate makes them), ask for fewer --weeks, or change the days with
    --days; --print-days gives a file to start from
schedule-advise-new = the search found too few such puzzles; give it a longer --time-limit, or change the days with
    --days; --print-days gives a file to start from

## Press pictures

press-puzzle = Puzzle { $id }
press-answer = Answer to { $id }
press-width-expected = expected millimetres from 10 to 1000
press-pixels = it would be { $width } pixels wide, and the limit is { $most }; lower the width or the resolution
press-png-failed = the PNG cannot be made: { $cause }
press-no-folder = cannot make the folder { $name }: { $cause }
press-renamed = its pictures are named { $name }
press-unseen-rules = a picture cannot show the rule { $rules }; print it in words beside the grid
press-written = { $count ->
        [1] 1 file
       *[other] { $count } files
    } written to { $folder }
