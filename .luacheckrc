std = "luajit"
max_line_length = 120
codes = true

-- A method takes `self` whether or not it uses it.
self = false

-- The annotated API has parameters and no bodies.
files["games/lib/playtest.lua"] = { unused_args = false }
