## Joining texts

verbatim = { $text }
two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
two-items = { $first }, { $next }
