## Joining texts. Write a space beside every value: one that Chinese or Japanese does not want is dropped.

verbatim = { $text }
two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
two-items = { $first }, { $next }
between-items = {", "}
between-phrases = {", "}
between-clauses = {"; "}
between-sentences = {". "}
name-then-text = { $name }. { $text }
