# The path and type of each value. A key that the game chooses becomes *.

def chosen_by_game: IN("counts", "facts", "matchups", "patch", "settings", "where");

def steps:
  . as $path
  | range(length) as $i
  | if $path[$i] | type == "number" then "[]"
    elif $i > 0 and ($path[$i - 1] | chosen_by_game) then ".*"
    else ".\($path[$i])"
    end;

paths(scalars != null) as $path
| "json \($command) \([$path | steps] | add) \(getpath($path) | type)"
