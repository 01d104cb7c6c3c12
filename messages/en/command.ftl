## Lines on standard error

note-line = note: { $text }
error-line = error: { $text }
advice-line = help: { $advice }
about-puzzle = puzzle { $id }: { $text }
more-notes = { $count } more { $count ->
        [one] note is
       *[other] notes are
    } not shown
puzzle-progress = puzzle { $id }: { $empty_cells } cells to go, hardest step so far { $rating }

## Help

examples-heading = Examples:
exit-statuses = Exit status: 0 done; 1 a puzzle, a row of a batch or a proof is at fault; 2 the command or the
    file could not be understood.
expected-seconds = expected a number of seconds, such as 10 or 0.5

## Input

standard-input = standard input
the-argument = argument
no-input = give a puzzle: a file, - for standard input, or the grid itself
input-is-folder = { $name } is a folder; name the files in it
cannot-read = cannot read { $name }: { $cause }
advise-ignore-prose = if that adds no rule, give --ignore-prose
advise-size = give the number of rows with --size
advise-names-column = give its heading or number with --names-column

## Output

standard-output = the output
cannot-write = cannot write { $name }: { $cause }
read-only = the file is read-only
output-is-input = { $name } is also the input; write to another name
two-outputs-one-file = two outputs would go to the one file { $name }
output-not-written = there is no result, so { $name } is not written
extension-not-written = this command cannot write a .{ $extension } file; its formats are { $formats }
extension-not-plain = this command writes plain text, and no .{ $extension } file

## convert, generate and verify

position-left-out = { $format } holds the puzzle, not the player's position
boxless-kind = for a puzzle without boxes, use --kind futoshiki
random-seed = --seed { $seed } makes these puzzles again
made-too-few = made { $made } of { $count } puzzles: { $why }
time-ran-out = time ran out; --time-limit allows more
nothing-to-verify = { $name } holds no explanation to check
nothing-to-verify-since = { nothing-to-verify }: { $reason }
invalid-line = invalid: { $text }

## solve and grade

solve-see-explain = `whydoku explain` shows why.
chart-of-many = --chart draws one puzzle, and the input holds several
chart-is-output = --chart and -o name the same file
report-in-csv = a report does not fit in a CSV row; --reason adds its gist, or use --format table or json
summary-in-csv = a summary is several tables; use --format table or json
learn-format = a learnt scale is several tables; use --format table or json, and --save-levels to keep it
labels-absent = no puzzle has a label, so none was checked
label-column-unclear = it is not clear which column holds the labels, so none was checked; name one of
    { $others } with --label-column
label-column-chosen = the labels are taken from "{ $first }", and not from "{ $second }"; --label-column names another
label-column-missing = no puzzle has anything under "{ $asked }"; the columns are: { $others }

## --language

language-unknown = "{ $name }" is not en, ms or zh, and no file or folder has that name
language-incomplete = { $name } lacks { $count } of the texts, such as { $first }; those are in English,
    and `whydoku messages --missing` lists them
language-at-line = { $file }, line { $line }: { $reason }
language-not-fluent = this is not a Fluent message: { $cause }
language-not-utf-8 = it is not UTF-8 text
language-bad-escape = this escape needs its hexadecimal digits
language-too-intricate = a message may have { $most } brackets at most
language-too-large = { $file }: the messages of a language may take { $most } MB at most
language-unknown-id = there is no message { $id } to translate, so this one is left out
language-unknown-variable = { $id } is given no ${ $variable }, so it is left out
language-repeated-id = { $id } is here a second time, and is left out
language-empty = it holds no message; `whydoku messages` prints those to translate
language-taken = this language has its messages already
