## The commands that explain, hint and print

print-wrong-format = { $flag } does not apply to the format { $format }
print-unknown-extension = { $name } has the ending of no format that this command writes; add --format
print-pdf-to-terminal = a PDF cannot be shown in a terminal; name a file, as in -o sheet.pdf
print-same-file = --key and -o name the same file; leave out --key to get one document
print-no-folder = cannot make { $name }: { $cause }
print-svg-of-many = an SVG picture shows one puzzle, and the input has several
print-position-of-many = a position or a picture belongs to one puzzle, and the input has several
print-more-help = For more help, add --depth { $depth }.
print-shortest-of-se = --pipeline se has only the one path; leave out --shortest
print-step-list = expected step numbers, such as 7 or 3,7-9

catalogue-advice = `whydoku techniques ID` explains one, with a worked example. --allow takes ids and families.
catalogue-name-one = name one technique, as in `whydoku techniques x-wing`

worksheet-too-many = a worksheet holds at most { $most } puzzles; lower --count
worksheet-faulty = { $cause }; `whydoku explain` shows why
worksheet-rearranged = too few such puzzles were found, so { $count } are others rearranged
worksheet-short = made { $made } of { $wanted } puzzles of one level; lower --count, or try another size or level
worksheet-few-in-files = the input has { $found } puzzles, and { $wanted } were asked for

course-line = { $title } ({ $count } lessons)
course-not-found = { $cause }; the built-in courses are { $names }
course-in-file = { $name }: { $cause }
course-own-needs = each lesson's puzzles need its own technique; leave out --needs

book-flag-for-new = { $flag } is for new puzzles, and this book takes its own from { $name }
book-source-only = --source writes the book's file, and no pages; name a file that ends in .toml
