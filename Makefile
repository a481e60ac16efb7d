# make          build the program; installs nothing
# make run      install what is missing, build, and play 10,000 games of Talisman
# make test     install what is missing, build, and run the tests
# make check    run the tests and install nothing; TESTS=tests/engine/test_rng.c picks some
# make browser  install what is missing, build, and test the pages in headless Chromium
# make bench    measure speed and memory; ROWS="random threads" picks rows, ROWS=--quick is rough
# make fuzz     install what is missing, and fuzz each reader; FUZZ_SECONDS=60, TARGETS="pack state"
# make record   record tests/recorded again, after a deliberate change of rules; GAMES=pig picks
# make lint     install what is missing; check format, clang-tidy, scripts and the layers' rules
# make format   format all C; FILES=... picks some, as it does for lint
# make install  install under PREFIX=/usr/local and DESTDIR; make uninstall removes it all again
# make deb      build a Debian package in the build folder
# make clean    remove the build folder
#
# BUILD, CC, CPPFLAGS, CFLAGS and LDFLAGS may be set. WERROR=1 turns warnings into errors, and
# QUIET=1 leaves out the names of the files being built. MPI=1 links the program with MPI.
# One test program builds by its path: make build/tests/engine/test_rng

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy
FUZZ_CC ?= clang
FUZZ_CFLAGS ?= -O1 -gline-tables-only
FUZZ_SECONDS ?= 60

MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif
.DELETE_ON_ERROR:

# Flags. Equal seeds must give equal games under every compiler, hence -ffp-contract=off.

package = $(shell $(PKG_CONFIG) $(1) 2>/dev/null)
package_includes = $(patsubst -I%,-isystem %,$(call package,--cflags $(1)))

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings $(if $(filter 1,$(WERROR)),-Werror)
REQUIRED_CFLAGS := -std=c17 -I. -fopenmp -ffp-contract=off \
    -D_POSIX_C_SOURCE=200809L -D_XOPEN_SOURCE=700 \
    $(call package_includes,jansson libxxhash libzstd luajit) $(call package_includes,cmocka)
REQUIRED_CXXFLAGS := -std=c++17 -I. -Wall -Wextra $(filter -Werror,$(WARNINGS))
LIBS := $(call package,--libs jansson libzstd luajit libmicrohttpd) -lcsv -lm -ldl
TEST_LIBS := $(call package,--libs cmocka)
WITH_MPI := $(filter 1,$(MPI))
MPI_CFLAGS ?= $(call package_includes,ompi-c)
MPI_LIBS ?= $(call package,--libs ompi-c)

SAY := $(if $(filter 1,$(QUIET)),true,echo)
COMPILE = $(CC) $(REQUIRED_CFLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -fopenmp $(CFLAGS) $(LDFLAGS)

# Files. Every source is found by its folder, so a new one needs no entry here.

find = $(sort $(shell find $(1) -type f -name '$(2)' ! -name '.*' 2>/dev/null))
objects = $(patsubst %,$(BUILD)/%.o,$(basename $(1)))

LAYERS := engine agents analysis sim
MPI_SOURCE := sim/cluster/mpi_link.c
LIBRARY_SOURCES := $(filter-out sim/main.c $(MPI_SOURCE),$(call find,$(LAYERS),*.c))
BENCH_SOURCES := $(call find,tests/bench,*.c)
FUZZ_SOURCES := $(filter-out $(call find,tests/fuzz,test_*.c),$(call find,tests/fuzz,*.c))
FUZZ_TARGET_SOURCES := $(call find,tests/fuzz/targets,*.c)
TEST_SOURCES := $(filter-out $(BENCH_SOURCES),$(call find,tests,test_*.c))
FIXTURE_SOURCES := $(filter-out $(BENCH_SOURCES) $(FUZZ_SOURCES) $(TEST_SOURCES), \
    $(call find,tests,*.c))
TESTS ?= $(TEST_SOURCES) $(FUZZ_TARGET_SOURCES)
ifneq ($(filter-out %.c,$(TESTS)),)
$(error TESTS takes sources such as tests/engine/test_rng.c, not $(filter-out %.c,$(TESTS)))
endif
FUZZ_NAMES := $(notdir $(basename $(FUZZ_TARGET_SOURCES)))
TARGETS ?= $(FUZZ_NAMES)

PROGRAM := $(BUILD)/playtest
LIBRARY := $(BUILD)/libplaytest.a
FIXTURES := $(BUILD)/tests/libfixtures.a
BENCH := $(BUILD)/tests/bench/bench
TOOLS := $(patsubst %.c,$(BUILD)/%,$(call find,tools,*.c))
EMBEDDED := $(BUILD)/generated/games $(BUILD)/generated/web $(BUILD)/generated/engine/script/runtime
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES)) $(EMBEDDED:=.o)
MPI_OBJECT := $(call objects,$(MPI_SOURCE))
FIXTURE_OBJECTS := $(call objects,$(FIXTURE_SOURCES))
TEST_OBJECTS := $(call objects,$(TEST_SOURCES))
BENCH_OBJECTS := $(call objects,$(BENCH_SOURCES))
TEST_PROGRAMS := $(TEST_OBJECTS:.o=)
FUZZ_OBJECTS := $(call objects,$(FUZZ_SOURCES))
FUZZ_REPLAYS := $(FUZZ_NAMES:%=$(BUILD)/tests/fuzz/test_%)
FUZZERS := $(FUZZ_NAMES:%=$(BUILD)/fuzzers/%)
TEST_RESULTS := $(patsubst %.c,$(BUILD)/%.result,$(subst fuzz/targets/,fuzz/test_,$(TESTS)))

FILES ?= $(call find,$(LAYERS) include examples packaging tests tools,*.[ch]) $(call find,tests,*.cpp)
SCRIPTS := .ci/run $(call find,.ci packaging tools tests,*.sh)
PYTHON_FILES := $(call find,.ci examples tests tools,*.py)
LUA_FILES := $(call find,engine examples games tests tools,*.lua)
LUA_WORKSPACES := games engine/script/runtime
TIDY_STAMPS := $(patsubst %.c,$(BUILD)/lint/%.tidy, \
    $(filter-out $(if $(WITH_MPI),,$(MPI_SOURCE)),$(filter %.c,$(FILES))))
ENGINE_LINT_OBJECTS := $(patsubst %.c,$(BUILD)/lint/%.o,$(call find,engine,*.c))
LINT_PARTS := lint-format lint-scripts lint-python lint-lua lint-web lint-imports lint-engine \
    lint-docs lint-guards lint-tidy

# Goals. Those that set up start a second make, which sees the new packages.

.PHONY: all run test check browser bench fuzz fuzz-coverage fuzz-setup fuzzers record lint format \
    everything clean have-build have-test FORCE $(LINT_PARTS)

all: $(PROGRAM)

run:
	@CC='$(CC)' tools/setup.sh build
	@$(MAKE) all
	$(PROGRAM) run talisman --games 10000

test:
	@CC='$(CC)' CXX='$(CXX)' tools/setup.sh build test
	@$(MAKE) check

# A program that does not build leaves no result, which the tally counts as a failure.
check: | have-test
	@rm -f $(TEST_RESULTS)
	@$(MAKE) --keep-going --output-sync=target $(TEST_RESULTS) || true
	@tools/tally-tests.sh $(TEST_RESULTS)

$(TEST_RESULTS): %.result: % $(PROGRAM)
	@PLAYTEST='$(abspath $(PROGRAM))' tools/run-test.sh $< $@

browser:
	@CC='$(CC)' tools/setup.sh build browser
	@$(MAKE) $(PROGRAM) $(BUILD)/tools/render-page
	@PLAYTEST_BUILD='$(abspath $(BUILD))' PYTHONPATH=tests/e2e/serve \
	    /usr/bin/python3 -B -m unittest discover -s tests/browser

bench: $(BENCH) $(PROGRAM)
	@$(BENCH) $(PROGRAM) $(ROWS)

# Everything is compiled again, with libFuzzer's counters, in a build folder of its own. Tracing
# comparisons is slow, and tells a mutator that knows the words little.
FUZZ_SANITIZERS := -fsanitize=fuzzer-no-link,address,undefined,float-cast-overflow \
    -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp,stack-depth
COVERAGE_CFLAGS := -O0 -fprofile-instr-generate -fcoverage-mapping
UNKNOWN_TARGETS = $(filter-out $(FUZZ_NAMES),$(TARGETS))

fuzz: fuzz-setup
	@$(MAKE) BUILD='$(BUILD)/fuzz' CC='$(FUZZ_CC)' CFLAGS='$(FUZZ_CFLAGS) $(FUZZ_SANITIZERS)' fuzzers
	@tools/fuzz.sh '$(FUZZ_SECONDS)' $(TARGETS:%=$(BUILD)/fuzz/fuzzers/%)

fuzz-coverage: fuzz-setup
	@$(MAKE) BUILD='$(BUILD)/fuzz-coverage' CC='$(FUZZ_CC)' CFLAGS='$(COVERAGE_CFLAGS)' fuzzers
	@tools/fuzz-coverage.sh $(BUILD)/fuzz/fuzzers $(TARGETS:%=$(BUILD)/fuzz-coverage/fuzzers/%)

fuzz-setup:
	$(if $(UNKNOWN_TARGETS),$(error no fuzz target $(UNKNOWN_TARGETS); there are: $(FUZZ_NAMES)))
	@CC='$(FUZZ_CC)' FUZZ_CC='$(FUZZ_CC)' CXX='$(CXX)' tools/setup.sh build test fuzz

fuzzers: $(TARGETS:%=$(BUILD)/fuzzers/%)
	@:

record: $(PROGRAM)
	@tools/record.sh $(PROGRAM) $(GAMES)

lint:
	@CC='$(CC)' CXX='$(CXX)' tools/setup.sh build test lint
	@$(MAKE) --keep-going --output-sync=target $(LINT_PARTS)

format:
	@$(CLANG_FORMAT) -i $(FILES)

everything: $(PROGRAM) $(TEST_PROGRAMS) $(FUZZ_REPLAYS) $(BENCH) $(TOOLS)

clean:
	rm -rf $(BUILD)

have-build:
	@CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' tools/setup.sh --check build

have-test: | have-build
	@CXX='$(CXX)' PKG_CONFIG='$(PKG_CONFIG)' tools/setup.sh --check test

# Stamps. Each holds a command's output and changes only with it, so that make notices what file
# times cannot show: new flags, another compiler, a removed file.

stamp = mkdir -p $(@D) && { $(1); } >$@.new && if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
quote = '$(subst ','\'',$(1))'

$(BUILD)/flags.stamp: FORCE | have-build
	@$(call stamp,$(CC) --version; echo $(call quote,$(COMPILE) $(LINK) $(LIBS) $(CXX)))

$(BUILD)/mpi.stamp: FORCE
	$(if $(WITH_MPI),$(if $(MPI_LIBS),,$(error MPI=1 needs Open MPI: run tools/setup.sh mpi)))
	@$(call stamp,echo $(if $(WITH_MPI),$(MPI_CFLAGS) $(MPI_LIBS)))

$(BUILD)/library.stamp: FORCE
	@$(call stamp,echo $(LIBRARY_SOURCES))

$(BUILD)/fixtures.stamp: FORCE
	@$(call stamp,echo $(FIXTURE_SOURCES))

$(EMBEDDED:=.stamp): $(BUILD)/generated/%.stamp: FORCE
	@$(call stamp,find -L $* -type f -exec cksum {} + | sort)

# Building.

$(BUILD)/%.o: %.c $(BUILD)/flags.stamp
	@$(SAY) "CC    $<"
	@mkdir -p $(@D)
	@$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/sim/serve/http.o $(BUILD)/lint/sim/serve/http.tidy: \
	private REQUIRED_CFLAGS += $(call package_includes,libmicrohttpd)

EMBEDDED_NAME_games := pt_embedded_file
EMBEDDED_NAME_web := pt_web_file
EMBEDDED_NAME_engine/script/runtime := pt_runtime_file

$(EMBEDDED:=.c): $(BUILD)/generated/%.c: $(BUILD)/generated/%.stamp tools/embed.sh
	@$(SAY) "EMBED $*"
	@tools/embed.sh $* $(EMBEDDED_NAME_$*) >$@

$(EMBEDDED:=.o): %.o: %.c $(BUILD)/flags.stamp
	@$(COMPILE) -MMD -MP -c $< -o $@

$(LIBRARY): $(LIBRARY_OBJECTS) $(BUILD)/library.stamp
$(FIXTURES): $(FIXTURE_OBJECTS) $(BUILD)/fixtures.stamp

# Appending to a new archive keeps objects that share a name, from different folders.
$(LIBRARY) $(FIXTURES):
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) qcs $@ $(filter %.o,$^)

$(PROGRAM): $(BUILD)/sim/main.o $(if $(WITH_MPI),$(MPI_OBJECT)) $(LIBRARY) $(BUILD)/mpi.stamp
$(BENCH): $(BENCH_OBJECTS) $(LIBRARY)
$(TOOLS): %: %.o $(LIBRARY)

$(PROGRAM) $(BENCH) $(TOOLS):
	@$(SAY) "LINK  $@"
	@$(LINK) $(filter-out %.stamp,$^) $(LIBS) -o $@

# MPI's one object comes before the library, and so stands in for the library's no_link.o.
$(MPI_OBJECT): $(BUILD)/mpi.stamp
$(MPI_OBJECT) $(MPI_SOURCE:%.c=$(BUILD)/lint/%.tidy): private REQUIRED_CFLAGS += $(MPI_CFLAGS)
$(PROGRAM): private LIBS += $(if $(WITH_MPI),$(MPI_LIBS))

# Speeds are shares of the baseline, so it must not change with the program's flags.
$(BUILD)/tests/bench/baseline.o: private override CFLAGS := -O2

$(TEST_OBJECTS) $(FIXTURE_OBJECTS) $(FUZZ_OBJECTS): | have-test

$(TEST_PROGRAMS): %: %.o $(FIXTURES) $(LIBRARY)
	@$(LINK) $^ $(TEST_LIBS) $(LIBS) -o $@

# A fuzz target links to cmocka to replay its cases, and to libFuzzer to find more.
FENCED := fopen opendir mkdir fork dlopen
FUZZ_LINK = $(LINK) $(FENCED:%=-Wl,--wrap=%)
fuzz_objects = $(filter $(addprefix $(BUILD)/tests/fuzz/,$(1)),$(FUZZ_OBJECTS))
FUZZ_SUPPORT := $(call fuzz_objects,support/%) $(BUILD)/tests/sim/same_result.o $(LIBRARY)

$(FUZZ_REPLAYS): $(BUILD)/tests/fuzz/test_%: $(BUILD)/tests/fuzz/targets/%.o \
    $(call fuzz_objects,drivers/replay.o) $(BUILD)/tests/support/testing.o $(FUZZ_SUPPORT)
	@$(FUZZ_LINK) $^ $(TEST_LIBS) $(LIBS) -o $@

$(FUZZERS): $(BUILD)/fuzzers/%: $(BUILD)/tests/fuzz/targets/%.o \
    $(call fuzz_objects,drivers/libfuzzer.o mutator/%) $(FUZZ_SUPPORT)
	@$(SAY) "LINK  $@"
	@mkdir -p $(@D)
	@$(FUZZ_LINK) -fsanitize=fuzzer $^ $(TEST_LIBS) $(LIBS) -o $@

# The generator is tested against pcg-random's own, which Debian packages only for C++.
PCG_REFERENCE := $(BUILD)/tests/support/pcg_reference.o

$(PCG_REFERENCE): tests/support/pcg_reference.cpp $(BUILD)/flags.stamp | have-test
	@$(SAY) "CXX   $<"
	@mkdir -p $(@D)
	@$(CXX) $(REQUIRED_CXXFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/tests/engine/test_rng: $(PCG_REFERENCE)
$(BUILD)/tests/engine/test_rng: private TEST_LIBS += -lstdc++

# Linting.

lint-format:
	@$(CLANG_FORMAT) --dry-run --Werror $(FILES)

lint-scripts:
	@shellcheck $(SCRIPTS)

lint-python:
	@/usr/bin/python3 -m flake8 $(PYTHON_FILES)
	@/usr/bin/python3 -m mypy --strict --ignore-missing-imports --no-error-summary \
	    --cache-dir $(BUILD)/lint/mypy $(PYTHON_FILES)

lint-lua:
	@luacheck --quiet --no-color $(LUA_FILES)
	@tools/check-lua-types.sh $(BUILD) $(LUA_WORKSPACES)

# A Node.js that is not Debian's own does not look where Debian keeps eslint's modules.
lint-web:
	@NODE_PATH=/usr/share/nodejs ESLINT_USE_FLAT_CONFIG=false \
	    eslint --format unix --max-warnings 0 web
	@tsc --project web/.tsconfig.json

lint-docs:
	@/usr/bin/python3 -B tools/check_links.py . $(FILES) $(LUA_FILES)

lint-imports:
	@tools/check-imports.sh .

lint-engine: $(ENGINE_LINT_OBJECTS)
	@tools/check-purity.sh $^

lint-guards:
	@CC='$(CC)' tools/test-guards.sh

lint-tidy: $(TIDY_STAMPS)

# Not optimised, so that each call and variable in the source is still there to be seen.
$(BUILD)/lint/%.o: %.c $(BUILD)/flags.stamp
	@mkdir -p $(@D)
	@$(CC) $(REQUIRED_CFLAGS) -O0 -MMD -MP -c $< -o $@

# The analyser's default budget for each function would take most of all CI time.
TIDY_FLAGS := -Xclang -analyzer-config -Xclang max-nodes=5000 -fno-caret-diagnostics

$(BUILD)/lint/examples/%.tidy: private REQUIRED_CFLAGS += -Iinclude
$(BUILD)/tests/fuzz/targets/plugin.o $(BUILD)/lint/tests/fuzz/targets/plugin.tidy: \
	private REQUIRED_CFLAGS += -Iinclude

$(BUILD)/lint/%.tidy: %.c .clang-tidy $(BUILD)/flags.stamp
	@mkdir -p $(@D)
	@$(CC) $(REQUIRED_CFLAGS) -MM -MP -MT $@ -MF $@.d $<
	@$(CLANG_TIDY) --quiet $< -- $(REQUIRED_CFLAGS) $(TIDY_FLAGS)
	@touch $@

include packaging/install.mk

-include $(TIDY_STAMPS:=.d) $(ENGINE_LINT_OBJECTS:.o=.d)
-include $(patsubst %.o,%.d,$(BUILD)/sim/main.o $(MPI_OBJECT) $(LIBRARY_OBJECTS) $(FIXTURE_OBJECTS) \
    $(TEST_OBJECTS) $(FUZZ_OBJECTS) $(BENCH_OBJECTS) $(TOOLS:=.o) $(PCG_REFERENCE))
