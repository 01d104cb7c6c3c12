### Machine-translated from English, and not yet checked by a native speaker.

verbatim = { $text }
two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
two-items = { $first }，{ $next }
between-items = 、
between-phrases = ，
between-clauses = ；
between-sentences = 。
name-then-text = { $name }。{ $text }
