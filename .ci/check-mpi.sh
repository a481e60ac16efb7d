#!/bin/sh
# Fails unless three real ranks, on this machine alone, do just what one process does.
# Usage: .ci/check-mpi.sh FOLDER WITH_MPI WITHOUT_MPI     FOLDER is emptied first
set -eu

source=$(realpath "$(dirname "$0")/..")
with_mpi=$(realpath "$2")
without_mpi=$(realpath "$3")
rm -rf "$1"
mkdir -p "$1"
cd "$1"

export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
export OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_hwloc_base_binding_policy=none
export OMPI_MCA_plm=isolated OMPI_MCA_pml=ob1 OMPI_MCA_osc=sm OMPI_MCA_btl=self,vader
export OMPI_MCA_btl_tcp_if_include=lo OMPI_MCA_oob_tcp_if_include=lo
# Containers forbid reading another process's memory.
export OMPI_MCA_btl_vader_single_copy_mechanism=none
# Otherwise mpirun lingers for two seconds after each failure.
export OMPI_MCA_odls_base_sigkill_timeout=0 OMPI_MCA_orte_execute_quiet=1
export OMP_NUM_THREADS=2 PLAYTEST_PATIENCE=0.5

fail() {
    echo "$*" >&2
    cat ./*.err >&2
    exit 1
}

# Usage: expect STATUS NAME COMMAND...     keeps what it prints in NAME.out and NAME.err
expect() {
    wanted=$1 name=$2 status=0
    shift 2
    timeout 120 "$@" >"$name.out" 2>"$name.err" </dev/null || status=$?
    [ "$status" -eq "$wanted" ] || fail "$*: exit status $status, and not $wanted"
}

# Usage: said_once NAME PATTERN
said_once() {
    [ "$(grep -c -e "$2" "$1.err")" -eq 1 ] || fail "not said just once: $2"
}

# The same status, files, output and messages, but for the line about the ranks.
# Usage: same STATUS WORD...
same() {
    expected=$1
    shift
    echo "$*"
    rm -rf run alone
    expect "$expected" one "$with_mpi" "$@" --out run
    mkdir -p run
    mv run alone
    expect "$expected" many mpirun -n 3 "$with_mpi" "$@" --out run
    mkdir -p run
    diff -r -q -x '*.stderr' -x checkpoint.bin alone run
    cmp one.out many.out
    grep -v '^3 ranks with' many.err | diff one.err -
}

# Usage: spread WORD...     each rank has to play some
spread() {
    same 0 "$@" --seed 7
    said_once many '^3 ranks with 6 threads in all played [1-9]'
}

# Usage: wait_for_games FOLDER
wait_for_games() {
    tries=0
    until [ -s "$1/games.jsonl" ]; do
        [ $((tries += 1)) -lt 600 ] || fail "no games in $1"
        sleep 0.1
    done
}

# Usage: cpu_ticks PROCESS
cpu_ticks() {
    awk '{ print $14 + $15 }' "/proc/$1/stat"
}

# Usage: is_a_shorter_run FOLDER
is_a_shorter_run() {
    expect 0 one "$with_mpi" run talisman --seed 7 --games "$(jq .games "$1/summary.json")" \
        --out shorter --force
    cmp "$1/games.jsonl" shorter/games.jsonl
    cmp "$1/summary.json" shorter/summary.json
}

cp "$source/examples/random_bot.py" .
trap=$source/tests/e2e/scripts/trap.lua
cc -shared -fPIC -I"$source/include" "$source/examples/tictactoe_game.c" -o tictactoe.so
cc -shared -fPIC -I"$source/include" "$source/examples/rollout_plugin.c" -o rollout.so
"$without_mpi" step position.json --new pig --seed 1 >/dev/null
printf '1 2\n4 4 3\n7\n' >openings.txt

spread run talisman --games 300 --metrics --set characters.wizard.craft=6
spread run --from position.json --games 2k
spread run kuhn --games 100k --log none
spread run pig --precision 2% --cross-check hold:at=10 --json
spread run durak --games 100 --log events --agent random --agent greedy
spread run ./tictactoe.so --games 40 --agent plugin:./rollout.so --agent 'exec:python3 random_bot.py'
spread compare connect4 --agent greedy --agent random --agent random --sprt 0,10
spread compare connect4 --agent random --agent greedy --openings openings.txt --games 2k
spread diff talisman --set characters.wizard.craft=6 --games 200
spread sweep pig --vary goal=20,50 --vary players=2,3 --games 1k
spread tune pig --length 10 --vary goal=20..200:20

echo 'The same over TCP, as between machines'
(
    export OMPI_MCA_btl=self,tcp
    spread run talisman --games 300
)

same 2 run talisman --gamez 10
same 2 run no-such-pack.json
# Rank 1 has the first game, so with odds=1 it is not rank 0 that fails.
same 1 run "$trap" --seed 3 --set trap=error --set odds=1
same 1 run "$trap" --seed 3 --set trap=error
same 1 run "$trap" --seed 3 --set trap=loop --set odds=1 --threads 1
same 2 run pig --seed 3 --agent 'exec:echo oops >&2' --agent random
grep -q oops run/agent-1.stderr

echo 'A fresh seed'
expect 0 many mpirun -n 3 "$with_mpi" run pig --games 2k --out fresh
expect 0 one "$with_mpi" run pig --games 2k --seed "$(jq -r .seed fresh/run.json)" --out again
cmp fresh/games.jsonl again/games.jsonl

echo 'A write that fails'
# The limit must leave room for the memory that MPI shares, so this goes over TCP.
# shellcheck disable=SC2016 # For the inner shell.
expect 3 many mpirun -n 3 --mca btl self,tcp sh -c 'ulimit -f 1000; exec "$@"' sh \
    "$with_mpi" run pig --games 1e6 --out full
said_once many 'cannot write full/games.jsonl'

# shellcheck disable=SC2016
noting_pid='echo $$ >"pid$OMPI_COMM_WORLD_RANK"; exec "$@"'

echo 'Waiting ranks sleep'
mkfifo patch.json
expect 0 many mpirun -n 3 sh -c "$noting_pid" sh "$with_mpi" run pig --patch patch.json --out late &
# This opens once rank 0 has met the others, and is waiting for its input.
exec 3>patch.json
before=$(cpu_ticks "$(cat pid1)")
sleep 1
used=$(($(cpu_ticks "$(cat pid1)") - before))
echo '{}' >&3
exec 3>&-
wait $!
[ "$used" -le $(($(getconf CLK_TCK) / 10)) ] || fail "a waiting rank used $used ticks in a second"

for rank in 0 2; do
    echo "SIGTERM to rank $rank"
    expect 130 many mpirun -n 3 sh -c "$noting_pid" sh \
        "$with_mpi" run talisman --seed 7 --games 1e9 --out "term$rank" &
    wait_for_games "term$rank"
    kill -TERM "$(cat "pid$rank")"
    wait $!
    said_once many 'interrupted; kept the first'
    is_a_shorter_run "term$rank"
done

echo 'Ctrl-C to mpirun'
OMPI_MCA_odls_base_sigkill_timeout=1 mpirun -n 3 "$with_mpi" run talisman --seed 7 --games 1e9 \
    --threads 1 --out stopped >many.out 2>many.err &
wait_for_games stopped
kill -INT $!
! wait $! || fail 'mpirun succeeded'
said_once many 'interrupted; kept the first'
is_a_shorter_run stopped

echo 'Ranks resume a run, and play a shard'
expect 0 one "$with_mpi" run talisman --seed 7 --games 200 --shard 1/2 --out first
expect 0 many mpirun -n 3 "$with_mpi" run talisman --seed 7 --games 200 --shard 2/2 --out second
expect 0 one "$with_mpi" merge first second --out merged
is_a_shorter_run merged
head -n 50 merged/games.jsonl >cut.jsonl
mv cut.jsonl merged/games.jsonl
expect 0 many mpirun -n 3 "$with_mpi" run talisman --seed 7 --games 200 --out merged --resume
is_a_shorter_run merged

echo 'A rank is killed, and fewer ranks go on'
mpirun -n 3 sh -c "$noting_pid" sh "$with_mpi" run talisman --seed 7 --games 1e9 --threads 1 \
    --out killed >many.out 2>many.err &
wait_for_games killed
kill -KILL "$(cat pid1)"
! wait $! || fail 'mpirun succeeded'
games=$(($(wc -l <killed/games.jsonl) + 200))
# So that it need not play them all.
sed -i "s/^  \"games\": 1000000000,/  \"games\": $games,/" killed/run.json
expect 0 many mpirun -n 2 "$with_mpi" run talisman --seed 7 --games "$games" --out killed --resume
is_a_shorter_run killed

echo 'Ranks resume an experiment'
set -- diff pig --set goal=50 --seed 7 --resume --games
expect 0 one "$with_mpi" "$@" 3k --out whole
expect 0 one "$with_mpi" "$@" 640 --out part
expect 0 many mpirun -n 3 "$with_mpi" "$@" 3k --out part
said_once many 'Took 1280 games from the checkpoint'
cmp whole/summary.json part/summary.json

echo 'A progress bar, only if mpirun has a terminal'
slow="'$with_mpi' run pig --games 4 --max-turns 4 --force --out slow --agent 'exec:sleep 0.2; python3 random_bot.py'"
expect 0 many env TERM=xterm script -qec "mpirun -n 2 $slow" /dev/null
grep -q 'games/s' many.out || fail 'no progress bar'
expect 0 many env TERM=xterm script -qec "mpirun -n 2 $slow 2>&1 | cat" /dev/null
! grep -q 'games/s' many.out || fail 'a progress bar in a pipe'

echo 'Ranks that cannot work together'
expect 2 many mpirun -n 1 "$with_mpi" run pig --out none : -n 1 "$with_mpi" run kuhn --out none
said_once many 'rank 1 was given another command'
expect 2 many mpirun -n 3 "$without_mpi" run pig --out none
said_once many 'this build has no MPI'
[ ! -e none ]
mkdir elsewhere
expect 2 many mpirun -n 1 "$with_mpi" run pig --agent plugin:./rollout.so --out none : \
    -n 1 --wdir elsewhere "$with_mpi" run pig --agent plugin:./rollout.so --out none
said_once many 'rank 1: .*rollout.so'
